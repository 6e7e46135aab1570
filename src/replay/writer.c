#include "replay/writer.h"

char *writer_extend(Writer *writer, size_t size) {
    if (!writer->data || writer->size + size > writer->room) {
        writer->room = 2 * (writer->size + size);
        char *larger = arena_allocate(writer->arena, writer->room, 1);
        writer->data = writer->data ? memcpy(larger, writer->data, writer->size) : larger;
    }
    writer->size += size;
    return writer->data + writer->size - size;
}
