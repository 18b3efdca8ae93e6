/* The input is a module's file. It is also wrapped in warpcc's own formats, whose digests no mutation would guess. */
#include "support/image.h"
#include "harness.h"

static bool lies_in(Bytes part, Bytes whole)
{
    return !part.size || (part.data >= whole.data && part.size <= whole.size &&
                          (size_t)(part.data - whole.data) <= whole.size - part.size);
}

static Image open_checked(Arena *arena, Bytes file)
{
    Image image = image_open(file);
    assert(!image.problem == (image.kind < IMAGE_UNKNOWN));
    assert(lies_in(image.whole, file) && lies_in(image.text, image.whole) && lies_in(image.native, image.whole));
    if (image.kind == IMAGE_PORTABLE || image.kind == IMAGE_NATIVE) {
        image_bitcode(arena, image.text);
        image_names(arena, image.text);
    }
    return image;
}

void fuzz(Arena *arena, Bytes input)
{
    Image image = open_checked(arena, input);
    if (!image.problem) { /* A program may give only the address. */
        Image unsized = image_open((Bytes){bytes_copy(arena, input).data, IMAGE_SIZE_UNKNOWN});
        assert(unsized.kind == image.kind && bytes_equal(unsized.text, image.text));
    }
    Image native = open_checked(arena, image_make_native(arena, input, input));
    assert(bytes_equal(native.text, input) && bytes_equal(native.native, input));
    Image portable = open_checked(arena, image_make_portable(arena, input, (ImageNames){0}));
    assert(bytes_equal(image_bitcode(arena, portable.text), input));
}
