#include "support/image.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PORTABLE_MAGIC "// warpcc module, format "
#define NAME_LINE "// name "
#define END_LINE "// end "
#define NATIVE_MAGIC "\x7fwarpcc module\n"

enum { FORMAT = 1, LINE_DIGITS = 96 };

typedef struct {
    char magic[16];
    uint64_t format, text_bytes, native_bytes, digest; /* of both, which follow */
} NativeHeader;

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Stops at the first difference, so it never reads past the end of a text. */
static bool begins(Bytes bytes, const char *prefix)
{
    return bytes.size >= strlen(prefix) && strncmp(bytes.data, prefix, strlen(prefix)) == 0;
}

static Bytes after(Bytes bytes, size_t count) { return (Bytes){bytes.data + count, bytes.size - count}; }

static Bytes take_line(Bytes *text)
{
    const char *end = memchr(text->data, '\n', text->size);
    Bytes line = {text->data, end ? (size_t)(end - text->data) : text->size};
    *text = after(*text, line.size + (end != NULL));
    line.size -= line.size && line.data[line.size - 1] == '\r';
    return line;
}

static uint64_t field(Bytes bytes, size_t offset, size_t size)
{
    uint64_t value = 0;
    for (size_t i = size; i-- > 0 && offset + size <= bytes.size;)
        value = value << 8 | (unsigned char)bytes.data[offset + i];
    return value;
}

static const Image damaged = {IMAGE_DAMAGED, "is damaged or cut short"};
static const Image too_new = {IMAGE_TOO_NEW, "is from a newer version of warpcc"};

static Image open_native(Bytes bytes)
{
    NativeHeader header;
    if (bytes.size < sizeof header)
        return damaged;
    memcpy(&header, bytes.data, sizeof header);
    if (header.format != FORMAT)
        return too_new;
    Bytes body = after(bytes, sizeof header);
    if (header.text_bytes > UINT32_MAX || header.native_bytes > UINT32_MAX ||
        header.text_bytes + header.native_bytes > body.size)
        return damaged;
    body.size = (size_t)(header.text_bytes + header.native_bytes);
    if (bytes_digest(body) != header.digest)
        return damaged;
    return (Image){IMAGE_NATIVE, .whole = {bytes.data, sizeof header + body.size},
                   .text = {body.data, (size_t)header.text_bytes}, .native = after(body, (size_t)header.text_bytes)};
}

/* NVIDIA's fat binary is a header and a row of entries, each with a header of its own. */
static Image open_fat_binary(Bytes bytes)
{
    enum { PTX_ENTRY = 1, LZ4 = 0x2000, ZSTD = 0x8000, ENTRY_HEADER_BYTES = 64, OWN_ARCHITECTURE = 80 };
    uint64_t start = field(bytes, 6, 2), size = field(bytes, 8, 8);
    if (!start || start > bytes.size || size > bytes.size - start)
        return damaged;
    Image image = {IMAGE_FOR_GPU, "holds only machine code for GPUs, and no PTX; build it with warpcc"};
    uint64_t best_distance = UINT64_MAX;
    for (Bytes rest = {bytes.data + start, (size_t)size}; rest.size;) {
        uint64_t header = field(rest, 4, 4), payload = field(rest, 8, 8), packed = field(rest, 16, 4);
        if (header < ENTRY_HEADER_BYTES || header > rest.size || payload > rest.size - header || packed > payload)
            return damaged;
        uint64_t architecture = field(rest, 28, 4), flags = field(rest, 40, 8);
        uint64_t distance = architecture > OWN_ARCHITECTURE ? architecture : OWN_ARCHITECTURE - architecture;
        if (field(rest, 0, 2) == PTX_ENTRY && flags & LZ4 && image.problem) {
            image.problem = "holds PTX that is compressed with LZ4; build it with -no-compress, or with warpcc";
        } else if (field(rest, 0, 2) == PTX_ENTRY && !(flags & LZ4) && distance < best_distance) {
            best_distance = distance;
            image = (Image){IMAGE_PTX, .whole = {bytes.data, (size_t)(start + size)},
                            .text = {rest.data + header, (size_t)(flags & ZSTD ? packed : payload)},
                            .unpacked_bytes = flags & ZSTD ? (size_t)field(rest, 56, 4) : 0};
        }
        rest = after(rest, (size_t)(header + payload));
    }
    return image;
}

static Bytes without_comments(Bytes text)
{
    while (text.size) {
        if (begins(text, "//")) {
            take_line(&text);
        } else if (begins(text, "/*")) {
            while (text.size && !begins(text, "*/"))
                text = after(text, 1);
            text = after(text, text.size ? 2 : 0);
        } else if (isspace((unsigned char)*text.data)) {
            text = after(text, 1);
        } else {
            break;
        }
    }
    return text;
}

static Image open_text(Bytes bytes)
{
    const char *end = bytes.size == IMAGE_SIZE_UNKNOWN ? strchr(bytes.data, '\0') : memchr(bytes.data, 0, bytes.size);
    Bytes text = {bytes.data, end ? (size_t)(end - bytes.data) : bytes.size};
    text = after(text, begins(text, "\xef\xbb\xbf") ? 3 : 0);
    Bytes rest = text;
    while (rest.size && isspace((unsigned char)*rest.data))
        rest = after(rest, 1);
    if (begins(rest, PORTABLE_MAGIC)) {
        Bytes format = after(rest, strlen(PORTABLE_MAGIC));
        bool is_known = bytes_equal(take_line(&format), (Bytes){(char[]){'0' + FORMAT}, 1});
        return is_known ? (Image){IMAGE_PORTABLE, .whole = rest, .text = rest} : too_new;
    }
    if (begins(without_comments(text), ".version"))
        return (Image){IMAGE_PTX, .whole = text, .text = text};
    return (Image){IMAGE_UNKNOWN, "is neither PTX nor the output of -ptx, -cubin or -fatbin"};
}

Image image_open(Bytes bytes)
{
    enum { ELF_MACHINE = 18, MACHINE_CUDA = 190 };
    if (begins(bytes, NATIVE_MAGIC))
        return open_native(bytes);
    if (begins(bytes, "\x50\xed\x55\xba"))
        return open_fat_binary(bytes);
    if (begins(bytes, "\177ELF") && field(bytes, ELF_MACHINE, 2) == MACHINE_CUDA)
        return (Image){IMAGE_FOR_GPU, "is machine code for a GPU; build it with warpcc, or load its PTX"};
    return open_text(bytes);
}

Bytes image_make_native(Arena *arena, Bytes portable, Bytes native)
{
    NativeHeader header = {NATIVE_MAGIC, FORMAT, portable.size, native.size};
    Bytes body = bytes_join(arena, (Bytes[]){portable, native}, 2);
    header.digest = bytes_digest(body);
    return bytes_join(arena, (Bytes[]){{(const char *)&header, sizeof header}, body}, 2);
}

static Bytes to_base64(Arena *arena, Bytes bytes)
{
    size_t count = (bytes.size * 8 + 5) / 6, size = 0;
    char *text = arena_alloc(arena, count + count / LINE_DIGITS + 1);
    for (size_t i = 0; i < count; i++) {
        size_t byte = i * 6 / 8;
        uint64_t pair = field(bytes, byte, 1) << 8 | field(bytes, byte + 1, 1);
        text[size++] = digits[pair >> (10 - i * 6 % 8) & 63];
        if ((i + 1) % LINE_DIGITS == 0 || i + 1 == count)
            text[size++] = '\n';
    }
    return (Bytes){text, size};
}

static const char *end_line(Arena *arena, Bytes bitcode)
{
    return arena_format(arena, END_LINE "%016" PRIx64, bytes_digest(bitcode));
}

Bytes image_make_portable(Arena *arena, Bytes bitcode, ImageNames names)
{
    LIST(Bytes) parts = {0};
    LIST_PUSH(arena, &parts, bytes_of_text(arena_format(arena, PORTABLE_MAGIC "%d\n", FORMAT)));
    FOR_EACH (name, names)
        LIST_PUSH(arena, &parts, bytes_of_text(arena_format(arena, NAME_LINE "%s\n", name)));
    LIST_PUSH(arena, &parts, to_base64(arena, bitcode));
    LIST_PUSH(arena, &parts, bytes_of_text(arena_format(arena, "%s\n", end_line(arena, bitcode))));
    return bytes_join(arena, parts.items, parts.count);
}

Bytes image_bitcode(Arena *arena, Bytes portable)
{
    char *bitcode = arena_alloc(arena, portable.size + 1);
    size_t size = 0;
    uint32_t bits = 0, bit_count = 0;
    while (portable.size) {
        Bytes line = take_line(&portable);
        if (begins(line, END_LINE)) {
            bool is_whole = bytes_equal(line, bytes_of_text(end_line(arena, (Bytes){bitcode, size})));
            return is_whole ? (Bytes){bitcode, size} : (Bytes){0};
        }
        for (size_t i = 0; i < line.size && !begins(line, "// "); i++) {
            const char *digit = memchr(digits, line.data[i], sizeof digits - 1);
            if (!digit)
                continue;
            bits = bits << 6 | (uint32_t)(digit - digits);
            if ((bit_count += 6) >= 8)
                bitcode[size++] = (char)(bits >> (bit_count -= 8));
        }
    }
    return (Bytes){0};
}

ImageNames image_names(Arena *arena, Bytes portable)
{
    ImageNames names = {0};
    take_line(&portable);
    while (begins(portable, NAME_LINE))
        LIST_PUSH(arena, &names, bytes_copy(arena, after(take_line(&portable), strlen(NAME_LINE))).data);
    return names;
}
