#include "png_writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Writer {
    PngForm form;
    uint32_t palette[256];
    int palette_count;
    FILE *out;
    unsigned held, held_bits;
} Writer;

static void put_bits(Writer *writer, uint32_t value, int bits) {
    while (bits-- > 0) {
        writer->held = writer->held << 1 | (value >> bits & 1);
        if (++writer->held_bits % 8 == 0) fputc((int)(writer->held & 0xff), writer->out);
    }
}

/* The low byte of 16 bits differs from the high one, as it does in a real 16-bit picture. */
static uint32_t sample_of(uint32_t level, int bits) {
    level &= 0xff;
    return bits == 16 ? level << 8 | (level % 255 ? level ^ 0x11 : level) : level >> (8 - bits);
}

static int index_of(Writer *writer, uint32_t colour) {
    int index = 0;
    while (index < writer->palette_count && writer->palette[index] != colour)
        index++;
    if (index == COUNT_OF(writer->palette)) abort();
    if (index == writer->palette_count) writer->palette[writer->palette_count++] = colour;
    return index;
}

/* With `width` bits for each sample. */
static void put_pixel(Writer *writer, uint32_t colour, int width) {
    PngForm form = writer->form;
    if (form.type == PNG_INDEXED) {
        put_bits(writer, (uint32_t)index_of(writer, colour), width);
        return;
    }
    for (int shift = form.type & PNG_RGB ? 16 : 0; shift >= 0; shift -= 8)
        put_bits(writer, sample_of(colour >> shift, form.bits), width);
    if (form.type & PNG_GREY_ALPHA) put_bits(writer, sample_of(colour >> 24, form.bits), width);
}

static Bytes rows_of(Writer *writer, const uint32_t *colours, int w, int h) {
    static const int passes[8][4] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                                     {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    Bytes rows;
    FILE *file = writer->out;
    writer->out = open_memstream(&rows.data, &rows.size);
    for (int pass = writer->form.interlaced; pass < (writer->form.interlaced ? 8 : 1); pass++)
        for (int y = passes[pass][1]; y < h && passes[pass][0] < w; y += passes[pass][3]) {
            put_bits(writer, 0, 8);
            for (int x = passes[pass][0]; x < w; x += passes[pass][2])
                put_pixel(writer, colours[y * w + x], writer->form.bits);
            put_bits(writer, 0, (int)(-writer->held_bits % 8));
        }
    fclose(writer->out);
    writer->out = file;
    return rows;
}

/* In zlib's format, but not compressed. */
static void put_stored(Writer *writer, Bytes rows) {
    put_bits(writer, 0x7801, 16);
    uint32_t sum = 1, sums = 0;
    for (size_t at = 0; at < rows.size; at++) {
        if (at % 0xffff == 0) {
            uint16_t length = (uint16_t)min_of((int64_t)(rows.size - at), 0xffff);
            put_bits(writer, at + length == rows.size, 8);
            put_bits(writer, __builtin_bswap16(length), 16);
            put_bits(writer, ~(uint32_t)__builtin_bswap16(length), 16);
        }
        fputc(rows.data[at], writer->out);
        sum = (sum + (uint8_t)rows.data[at]) % 65521;
        sums = (sums + sum) % 65521;
    }
    put_bits(writer, sums << 16 | sum, 32);
    free(rows.data);
}

/* Ends the chunk before, if any, by filling in its length and adding its checksum. */
static void begin_chunk(Writer *writer, const Bytes *file, size_t *start, const char *type) {
    fflush(writer->out);
    if (*start > 0) {
        uint32_t length = __builtin_bswap32((uint32_t)(file->size - *start - 8)), crc = ~0U;
        memcpy(file->data + *start, &length, 4);
        for (size_t at = *start + 4; at < file->size; at++) {
            crc ^= (uint8_t)file->data[at];
            for (int bit = 0; bit < 8; bit++)
                crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
        put_bits(writer, ~crc, 32);
    }
    *start = (size_t)ftell(writer->out);
    if (type) fprintf(writer->out, "    %s", type);
}

Bytes png_written(const uint32_t *colours, int w, int h, PngForm form) {
    Bytes file;
    size_t start = 0;
    Writer writer = {.form = form, .out = open_memstream(&file.data, &file.size)};
    fputs("\x89PNG\r\n\x1a\n", writer.out);
    begin_chunk(&writer, &file, &start, "IHDR");
    put_bits(&writer, (uint32_t)w, 32);
    put_bits(&writer, (uint32_t)h, 32);
    put_bits(&writer, (uint32_t)form.bits << 8 | form.type, 16);
    put_bits(&writer, form.interlaced, 24);
    if (form.gamma) {
        begin_chunk(&writer, &file, &start, "gAMA");
        put_bits(&writer, 100000, 32);
    }
    const uint32_t *clear = NULL;
    for (int i = 0; i < w * h; i++) {
        if (!clear && colours[i] >> 24 == 0) clear = &colours[i];
        if (form.type == PNG_INDEXED) index_of(&writer, colours[form.backward ? w * h - 1 - i : i]);
    }
    if (form.type == PNG_INDEXED) {
        begin_chunk(&writer, &file, &start, "PLTE");
        for (int i = 0; i < writer.palette_count; i++)
            put_bits(&writer, writer.palette[i], 24);
    }
    if (form.type == PNG_INDEXED || (clear && !(form.type & PNG_GREY_ALPHA))) {
        begin_chunk(&writer, &file, &start, "tRNS");
        for (int i = 0; i < writer.palette_count; i++)
            put_bits(&writer, writer.palette[i] >> 24, 8);
        if (form.type != PNG_INDEXED) put_pixel(&writer, *clear, 16);
    }
    begin_chunk(&writer, &file, &start, "IDAT");
    put_stored(&writer, rows_of(&writer, colours, w, h));
    begin_chunk(&writer, &file, &start, "IEND");
    begin_chunk(&writer, &file, &start, NULL);
    fclose(writer.out);
    return file;
}
