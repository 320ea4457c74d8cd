// Pieces as keys. A number is packed as itself, or if it is big as minus its count of limbs and then the
// limbs.
#include "grundy/piece.h"

const void *piece_pack(Job *job, Piece piece, int64_t tag, size_t *size) {
    size_t count = 1 + piece.width;
    for (size_t i = 0; i < piece.width; i++)
        count += piece.at[i].big ? mpz_size(piece.at[i].big) : 0;
    job_charge(job, 4 * count);
    int64_t *words = JOB_ARRAY(job, int64_t, count), *at = words;
    *at++ = tag;
    for (size_t i = 0; i < piece.width; i++) {
        mpz_srcptr big = piece.at[i].big;
        *at++ = big ? -(int64_t)mpz_size(big) : piece.at[i].word;
        if (big) {
            memcpy(at, mpz_limbs_read(big), mpz_size(big) * sizeof *at);
            at += mpz_size(big);
        }
    }
    *size = count * sizeof *words;
    return words;
}

Piece piece_unpack(Job *job, const void *bytes, size_t size, int64_t *tag) {
    const int64_t *at = bytes, *end = at + size / sizeof *at;
    *tag = *at++;
    Int *numbers = JOB_ARRAY(job, Int, (size_t)(end - at));
    size_t width = 0;
    while (at < end) {
        int64_t word = *at++;
        if (word >= 0) {
            numbers[width++] = int_of(word);
            continue;
        }
        mpz_t view;
        numbers[width++] = int_from_mpz(job, mpz_roinit_n(view, (const mp_limb_t *)at, -word));
        at -= word;
    }
    return (Piece){.at = numbers, .width = width};
}
