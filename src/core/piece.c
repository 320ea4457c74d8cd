// A number is packed as itself. A big or negative one is packed as a negative word that gives its sign and
// its count of limbs, and then the limbs. Bytes are packed as their count and then themselves.
#include "grundy/piece.h"

static size_t pack_bytes(Buffer *words, Piece piece) {
    size_t length = 1 + (piece.size + 7) / 8;
    uint64_t *at = buffer_extend(words, length * sizeof *at);
    at[length - 1] = 0;
    at[0] = piece.size;
    memcpy(at + 1, piece.bytes, piece.size);
    return length;
}

size_t piece_pack(Buffer *words, PieceKind kind, Piece piece) {
    job_charge(words->job, 4 + piece.size / 4);
    if (kind == PIECE_BYTES)
        return pack_bytes(words, piece);
    size_t start = words->size;
    for (size_t i = 0; i < piece_width(piece); i++) {
        Int n = piece.at[i];
        if (!n.big && n.word >= 0) {
            *BUFFER_PUSH(words, int64_t) = n.word;
            continue;
        }
        mp_limb_t magnitude = -(uint64_t)n.word;
        size_t limbs = n.big ? mpz_size(n.big) : 1;
        *BUFFER_PUSH(words, int64_t) = -(int64_t)(2 * limbs + (int_sign(n) < 0));
        buffer_append(words, n.big ? mpz_limbs_read(n.big) : &magnitude, limbs * sizeof magnitude);
    }
    return (words->size - start) / sizeof(uint64_t);
}

Piece piece_unpack(Job *job, PieceKind kind, Packed packed) {
    if (kind == PIECE_BYTES)
        return (Piece){.bytes = job_copy(job, packed.words + 1, packed.words[0], 1), .size = packed.words[0]};
    Int *numbers = JOB_ARRAY(job, Int, packed.length);
    size_t width = 0;
    for (size_t i = 0; i < packed.length;) {
        int64_t word = (int64_t)packed.words[i++];
        if (word >= 0) {
            numbers[width++] = int_of(word);
            continue;
        }
        mpz_t view;
        int64_t limbs = -word / 2;
        numbers[width++] = int_from_mpz(job, mpz_roinit_n(view, packed.words + i, word % 2 ? -limbs : limbs));
        i += (size_t)limbs;
    }
    return piece_of(numbers, width);
}

bool piece_equal(PieceKind kind, Piece a, Piece b) {
    if (a.size != b.size || kind == PIECE_BYTES)
        return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
    return ints_compare(a.at, b.at, piece_width(a)) == 0;
}

void move_rewind_keeping(Job *job, JobMark mark, Buffer *room, Move *move) {
    room->size = 0;
    size_t length = piece_pack(room, PIECE_TUPLE, piece_of(move->at, MOVE_WIDTH));
    length += piece_pack(room, PIECE_LIST, move->payload);
    job_rewind(job, mark);
    Piece numbers = piece_unpack(job, PIECE_LIST, (Packed){BUFFER_ITEMS(room, uint64_t), length});
    memcpy(move->at, numbers.at, sizeof move->at);
    move->payload = piece_of(numbers.at + MOVE_WIDTH, piece_width(numbers) - MOVE_WIDTH);
}
