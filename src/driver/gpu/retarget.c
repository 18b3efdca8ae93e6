#include "driver/gpu/retarget.h"

#include <stdlib.h>
#include <string.h>

static const char list_marks[] = ",[]\"\\ ";

int retarget_number(NvccArchitectures known, int wanted)
{
    int below = 0;
    int oldest = known.count ? known.items[0] : wanted;
    FOR_EACH (number, known) {
        below = number <= wanted && number > below ? number : below;
        oldest = number < oldest ? number : oldest;
    }
    return below ? below : oldest;
}

/* Names without a number, such as `native`, and mistakes are left to nvcc. */
const char *retarget_architecture(Retargeting *retargeting, const char *name)
{
    Strings parts = text_split(name, "_");
    int wanted = parts.count == 2 ? (int)strtol(parts.items[1], NULL, 10) : 0;
    int nearest = retarget_number(retargeting->known, wanted);
    if (wanted <= 0 || nearest == wanted)
        return name;
    ADD(&retargeting->changes, text_format("sm_%d becomes sm_%d", wanted, nearest));
    return text_format("%s_%d", parts.items[0], nearest);
}

static const char *virtual_name(const char *name)
{
    return text_starts(name, "sm_") ? text_format("compute_%s", name + strlen("sm_")) : name;
}

const char *retarget_code(Retargeting *retargeting, const char *names, const char *architecture)
{
    size_t changes = retargeting->changes.count;
    Strings written = text_split(names, list_marks);
    Strings codes = {0};
    FOR_EACH (name, written)
        ADD(&codes, retarget_architecture(retargeting, name));
    if (retargeting->changes.count == changes)
        return names;
    if (architecture)
        ADD(&codes, virtual_name(retarget_architecture(retargeting, architecture)));
    return strings_join(strings_sorted(codes), ",");
}

const char *retarget_generated_code(Retargeting *retargeting, const char *specification)
{
    const char *architecture = NULL;
    Strings codes = {0};
    Strings words = text_split(specification, list_marks);
    FOR_EACH (word, words) {
        if (text_starts(word, "arch="))
            architecture = word + strlen("arch=");
        else
            ADD(&codes, text_starts(word, "code=") ? word + strlen("code=") : word);
    }
    if (!architecture)
        return specification;
    size_t changes = retargeting->changes.count;
    const char *nearest = retarget_architecture(retargeting, architecture);
    const char *code = retarget_code(retargeting, strings_join(codes, ","), architecture);
    if (retargeting->changes.count == changes)
        return specification;
    return text_format("arch=%s,code=[%s]", virtual_name(nearest), strings_join(text_split(code, ","), ","));
}
