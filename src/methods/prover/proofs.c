#include "proofs.h"

#include "discovery.h"

#include "methods/table/memo.h"

#include "grundy/bits.h"

enum { LEAST_EFFORT = 1 << 21, HEAD_START = 32 };

typedef struct {
    const Rules *rules;
    Sought sought;
    const Numeration *only;
    uint64_t effort;
    Proved proved;
} Wish;

static bool meets_wish(const void *table, void *context) {
    return ((const ProofTable *)table)->effort >= ((const Wish *)context)->effort;
}

static void search(Job *job, void *context) {
    Wish *wish = context;
    wish->proved = discover(job, wish->rules, wish->sought, wish->only);
}

static void search_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    Wish *wish = context;
    wish->proved = (Proved){.note = ""};
    bool has_ended = job_within(job, wish->effort, search, wish);
    Proved proved = wish->proved;
    size_t automaton = proved.automaton ? automaton_size(proved.automaton) : 0,
           note = strlen(proved.note) + 1;
    ProofTable *proof = lease_draft(job, lease, sizeof *proof + automaton + note);
    *proof = (ProofTable){has_ended ? ANY_EFFORT : wish->effort, proved.writing, (uint32_t)automaton,
                          proved.reason};
    if (proved.automaton)
        memcpy(proof->bytes, proved.automaton, automaton);
    memcpy((char *)proof->bytes + automaton, proved.note, note);
    lease_publish(lease, sizeof *proof + automaton + note, proof->effort);
}

static Lease *lease_for(Workshop *workshop, Sought sought, const Numeration *only) {
    Tuple numeration = {{only ? 2 * only->times + only->is_ostrowski : 0}};
    return workshop_bind(workshop, &workshop->proofs[sought], TABLE_PROOF, sought, &numeration);
}

static const ProofTable *seek(Job *job, Workshop *workshop, Wish wish) {
    return lease_require(job, lease_for(workshop, wish.sought, wish.only),
                         (Need){meets_wish, search_in_turn, &wish, wish.effort});
}

const ProofTable *proofs_recall(Workshop *workshop, Sought sought) {
    return lease_table(lease_for(workshop, sought, NULL));
}

Sought proofs_best_for(Workshop *workshop, const Question *question) {
    Sought sought = provable(workshop->program, sought_by(question));
    return sought == SEEK_WINNERS && !proof_automaton(proofs_recall(workshop, sought)) &&
                   proof_automaton(proofs_recall(workshop, SEEK_VALUES))
               ? SEEK_VALUES
               : sought;
}

// Whether the box below the piece is larger than any table.
static bool piece_is_large(Piece piece) {
    size_t bits = 0;
    for (size_t axis = 0; axis < piece_width(piece); axis++)
        bits += int_bit_length(piece.at[axis]);
    return bits > bits_length(memo_most_pieces()) + piece_width(piece);
}

// A search starts afresh each time, so it is made only at every second doubling of the effort. A table of
// values sees for itself that a piece is too large, and leaves. One of winners does not, so it is outrun.
const ProofTable *proofs_seek_for(Job *job, Workshop *workshop, Sought sought, Piece piece, uint64_t effort) {
    if (effort < LEAST_EFFORT)
        return proofs_recall(workshop, sought);
    bool outruns = sought != SEEK_VALUES && piece_is_large(piece);
    if (effort < ANY_EFFORT / HEAD_START)
        effort = (uint64_t)1 << (bits_highest(effort * (outruns ? HEAD_START : 1)) & ~1U);
    return seek(job, workshop, (Wish){workshop->rules, sought, NULL, effort});
}

Int proved_value(Job *job, Proved proved, Int written) {
    return proved.writing == WRITES_DIGITS
               ? written
               : int_of(
                     (int64_t)numeration_write(job, automaton_numeration(proved.automaton), written).length -
                     1);
}

const Automaton *proved_losing(Foundry *foundry, Proved proved, size_t width) {
    return proved.writing == WRITES_NO_VALUE ? proved.automaton
                                             : automaton_fix(foundry, proved.automaton, (unsigned)width,
                                                             int_of(proved.writing == WRITES_ZEROS));
}

Int proof_cell(Job *job, const ProofTable *proof, Piece piece) {
    const Automaton *automaton = proof_automaton(proof);
    unsigned width = (unsigned)piece_width(piece);
    Tuple tuple = tuple_of_piece(job, piece);
    if (proof->writing == WRITES_NO_VALUE) {
        job_charge(job, (uint64_t)NUMERATION_WORD_DIGITS * 4 * width);
        return int_of(!automaton_accepts(automaton, (const uint64_t *)tuple.at));
    }
    Int numbers[MAX_WIDTH + 1];
    memcpy(numbers, piece.at, width * sizeof *numbers);
    Numeration numeration = automaton_numeration(automaton);
    automaton_least(foundry_create(job, numeration, ANY_EFFORT), automaton, TRACKS_BELOW(width),
                    (TrackOrder){&width, 1}, numbers);
    return proved_value(job, (Proved){automaton, proof->writing}, numbers[width]);
}

// Who loses follows from the values, where only those can be proved.
static Proved find(Job *job, const Rules *rules, Sought sought, const Numeration *only) {
    if (sought == SEEK_MISERE_WINNERS && rules->program->splits)
        return (Proved){
            .note = "Under misère play, nothing is proved about rules whose moves leave several pieces.",
            .reason = "misere_splits"};
    const ProofTable *proof =
        seek(job, workshop_of(job, rules), (Wish){rules, provable(rules->program, sought), only, ANY_EFFORT});
    const char *note = (const char *)proof->bytes + proof->automaton_size;
    Proved proved = {NULL, proof->writing, job_copy(job, note, strlen(note) + 1, 1), proof->reason};
    if (proof->automaton_size == 0)
        return proved;
    proved.automaton = job_copy(job, proof->bytes, proof->automaton_size, 1);
    if (sought == provable(rules->program, sought))
        return proved;
    Foundry *foundry = foundry_create(job, automaton_numeration(proved.automaton), ANY_EFFORT);
    return (Proved){proved_losing(foundry, proved, rules->program->width), WRITES_NO_VALUE, proved.note};
}

Proved prover_find(Job *job, const Rules *rules, Sought sought) {
    return find(job, rules, sought, NULL);
}

Proved prover_find_in(Job *job, const Rules *rules, Sought sought, Numeration numeration) {
    return find(job, rules, sought, &numeration);
}
