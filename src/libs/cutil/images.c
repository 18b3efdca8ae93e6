/* images.c: PGM and PPM files. They are read as text or binary, with one or two bytes a sample, and written as binary.
 */
#include "libs/cutil/common.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

/* How a program holds an image. A fourth channel is not in the file. */
typedef struct {
    Type type;
    unsigned channels;
} Layout;

typedef struct {
    unsigned width, height, channels, maximum;
    bool is_text;
    const char *at, *end; /* the samples that are still to be read */
} Image;

static unsigned sample_size(unsigned maximum) { return maximum > UCHAR_MAX ? 2 : 1; }

static bool read_number(Image *image, Type type, unsigned *number)
{
    double value;
    const char *after = warpcc_cut_parse(type, warpcc_cut_skip_blanks(image->at, image->end), &value);
    if (!after)
        return false;
    image->at = after;
    *number = (unsigned)value;
    return true;
}

static CUTBoolean read_header(const char *path, Contents file, Image *image)
{
    if (file.end - file.start < 2 || file.start[0] != 'P' || !file.start[1] || !strchr("2356", file.start[1]))
        return warpcc_cut_fail("'%s' is not a PGM or PPM image", path);
    char kind = file.start[1];
    *image = (Image){.channels = kind == '3' || kind == '6' ? 3 : 1, .at = file.start + 2, .end = file.end};
    image->is_text = kind == '2' || kind == '3';
    if (!read_number(image, TYPE_UINT, &image->width) || !read_number(image, TYPE_UINT, &image->height) ||
        !read_number(image, TYPE_USHORT, &image->maximum) || !image->width || !image->height || !image->maximum ||
        !isspace((unsigned char)*image->at++))
        return warpcc_cut_fail("'%s' has a damaged header", path);

    double least_size = (double)image->width * image->height * image->channels;
    least_size *= image->is_text ? 1 : sample_size(image->maximum);
    double size = (double)(image->end - image->at);
    if (size < least_size)
        return warpcc_cut_fail("'%s' is too short for an image of %u by %u", path, image->width, image->height);
    /* One byte ends the header, but Windows programs write two. Only the size tells that from a first sample of 10. */
    if (size > least_size && image->at[-1] == '\r' && image->at[0] == '\n')
        image->at++;
    return CUTTrue;
}

static bool read_sample(Image *image, unsigned *sample)
{
    if (image->is_text)
        return read_number(image, TYPE_USHORT, sample) && *sample <= image->maximum;
    *sample = 0;
    for (unsigned i = 0; i < sample_size(image->maximum); i++)
        *sample = *sample << CHAR_BIT | (unsigned char)*image->at++;
    return true;
}

static double sample_as(Type type, unsigned sample, unsigned maximum)
{
    unsigned white = maximum > UCHAR_MAX ? maximum : UCHAR_MAX;
    if (type == TYPE_FLOAT)
        return (float)sample / (float)white;
    if (type == TYPE_UCHAR && white > UCHAR_MAX)
        sample = sample >= white ? UCHAR_MAX : (sample * UCHAR_MAX + white / 2) / white;
    return sample;
}

static bool has_all_samples(Image image)
{
    unsigned sample;
    for (size_t i = 0; image.is_text && i < (size_t)image.width * image.height * image.channels; i++)
        if (!read_sample(&image, &sample))
            return false;
    return true;
}

static void decode(Image image, Layout layout, void *data)
{
    unsigned sample = 0;
    for (size_t pixel = 0; pixel < (size_t)image.width * image.height; pixel++) {
        for (unsigned channel = 0; channel < layout.channels; channel++) {
            if (channel < image.channels) /* Otherwise grey is repeated. */
                read_sample(&image, &sample);
            element_set(layout.type, data, pixel * layout.channels + channel,
                        channel == 3 ? 0 : sample_as(layout.type, sample, image.maximum));
        }
    }
}

static CUTBoolean load_contents(const char *path, Contents file, Layout layout, void **data, unsigned *width,
                                unsigned *height)
{
    Image image = {0};
    if (!read_header(path, file, &image))
        return CUTFalse;
    if (image.channels > layout.channels)
        return warpcc_cut_fail("'%s' is a colour image, and a grey one is wanted", path);
    if (!has_all_samples(image))
        return warpcc_cut_fail("'%s' has a sample that is missing or not from 0 to %u", path, image.maximum);
    if (*data && (*width != image.width || *height != image.height))
        return warpcc_cut_fail("'%s' is %u by %u, but the array is for %u by %u", path, image.width, image.height,
                               *width, *height);
    size_t pixel_size = layout.channels * warpcc_cut_types[layout.type].size;
    if (!*data && !(*data = warpcc_cut_allocate((size_t)image.width * image.height, pixel_size)))
        return CUTFalse;
    decode(image, layout, *data);
    *width = image.width;
    *height = image.height;
    return CUTTrue;
}

static CUTBoolean load(const char *path, Layout layout, void **data, unsigned *width, unsigned *height)
{
    Contents file;
    if (!warpcc_cut_read(path, &file))
        return CUTFalse;
    /* Programs give cutLoadPPM4ub a pointer that they never set. */
    void *array = layout.channels == 4 ? NULL : *data;
    CUTBoolean result = load_contents(path, file, layout, &array, width, height);
    if (result)
        *data = array;
    free(file.memory);
    return result;
}

/* Floats are rounded down, as they were for the reference images that programs compare with. */
static unsigned sample_of(Type type, const void *data, size_t index)
{
    double value = element_get(type, data, index);
    if (type != TYPE_FLOAT)
        return (unsigned)value;
    return value >= 1 ? UCHAR_MAX : value > 0 ? (unsigned)((float)value * UCHAR_MAX) : 0;
}

static CUTBoolean save(const char *path, Layout layout, const void *data, unsigned width, unsigned height)
{
    if (!data || !width || !height)
        return warpcc_cut_fail("cannot save an image with no pixels");
    size_t count = (size_t)width * height * layout.channels;
    unsigned maximum = UCHAR_MAX;
    for (size_t i = 0; i < count; i++) {
        unsigned sample = sample_of(layout.type, data, i);
        if (sample > USHRT_MAX)
            return warpcc_cut_fail("cannot save pixel %zu, which is %u: PGM goes up to %d", i, sample, USHRT_MAX);
        maximum = sample > UCHAR_MAX ? USHRT_MAX : maximum;
    }

    FILE *file = warpcc_cut_create(path);
    if (!file)
        return CUTFalse;
    fprintf(file, "P%d\n%u\n%u\n%u\n", layout.channels == 1 ? 5 : 6, width, height, maximum);
    for (size_t i = 0; i < count; i++) {
        if (layout.channels == 4 && i % 4 == 3)
            continue;
        unsigned sample = sample_of(layout.type, data, i);
        if (sample_size(maximum) == 2)
            putc((int)(sample >> CHAR_BIT), file);
        putc((int)(sample & UCHAR_MAX), file);
    }
    return warpcc_cut_close(file, path);
}

#define IMAGE_FILES(suffix, Element, type, channels)                                                                   \
    CUTBoolean cutLoad##suffix(const char *path, Element **data, unsigned *width, unsigned *height)                    \
    {                                                                                                                  \
        return load(path, (Layout){type, channels}, (void **)data, width, height);                                     \
    }                                                                                                                  \
    CUTBoolean cutSave##suffix(const char *path, const Element *data, unsigned width, unsigned height)                 \
    {                                                                                                                  \
        return save(path, (Layout){type, channels}, data, width, height);                                              \
    }

IMAGE_FILES(PGMub, unsigned char, TYPE_UCHAR, 1)
IMAGE_FILES(PGMs, unsigned short, TYPE_USHORT, 1)
IMAGE_FILES(PGMi, unsigned, TYPE_UINT, 1)
IMAGE_FILES(PGMf, float, TYPE_FLOAT, 1)
IMAGE_FILES(PPMub, unsigned char, TYPE_UCHAR, 3)
IMAGE_FILES(PPM4ub, unsigned char, TYPE_UCHAR, 4)
