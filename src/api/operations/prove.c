// POST /prove: a game's theorem, or the truth of a claim about it.
#include "subjects.h"

#include "grundy/bits.h"

static const Field fields[] = {
    {"claim", &(const Shape){.forms = SHAPE_TEXT, .expected = "a claim, such as \"lose(n) == (n % 4 == 0)\""},
     false,
     "An expression that may call `lose` and `grundy`. Its unknown names stand for all whole numbers from "
     "0."},
    {"about", SHAPE_ONE_OF("losing", "values"), false,
     "Without a claim: whether the theorem is about who loses (the default), or about Grundy values."},
    {0},
};

typedef struct {
    Writer *writer;
    size_t tracks;
} Listing;

static void write_transition(void *context, uint32_t from, const uint8_t *digits, uint32_t to) {
    const Listing *listing = context;
    Writer *writer = listing->writer;
    write_open(writer, '[');
    write_datum(writer, datum_word(from));
    write_open(writer, '[');
    for (size_t track = 0; track < listing->tracks; track++)
        write_datum(writer, datum_word(digits[track]));
    write_close(writer, ']');
    write_datum(writer, datum_word(to));
    write_close(writer, ']');
    writer_admit(writer->text->job, writer->text->size);
}

static void write_automaton(Job *job, Writer *writer, const Theorem *theorem, size_t width, bool has_value) {
    Numeration numeration = automaton_numeration(theorem->automaton);
    Foundry *foundry = foundry_create(job, numeration, ANY_EFFORT);
    const Automaton *a =
        automaton_and(foundry, theorem->automaton, automaton_all(foundry, TRACKS_BELOW(width + has_value)));
    Datum names = datum_list(job, width);
    for (size_t axis = 0; axis < width; axis++)
        names.items[axis] = datum_text(theorem->names[axis]);
    write_open(writer, '{');
    write_field(writer, "numeration",
                RECORD(job, {numeration.is_ostrowski ? "ostrowski" : "base", datum_word(numeration.times)}));
    write_field(writer, "tracks", names);
    write_field(writer, "value",
                has_value ? datum_text(theorem->writes_zeros ? "zeros" : "digits") : datum_null());
    write_field(writer, "states", datum_word(automaton_states(a)));
    write_name(writer, "accepting");
    write_open(writer, '[');
    for (uint32_t state = 0; state < automaton_states(a); state++)
        if (automaton_state_accepts(a, state))
            write_datum(writer, datum_word(state));
    write_close(writer, ']');
    write_name(writer, "transitions");
    write_open(writer, '[');
    automaton_transitions(foundry, a, write_transition, &(Listing){writer, width + has_value});
    write_close(writer, ']');
    write_close(writer, '}');
}

static void write_theorem(Call *call, Subject subject, bool is_about_values) {
    if (is_about_values && subject.misere)
        reader_refuse(&call->reader, &(Path){.name = "about"}, (Fault){.reason = "no_values"},
                      "is \"values\", but misère play has no Grundy values; ask about \"losing\"");
    Theorem theorem = theorem_find(call->job, subject, is_about_values);
    Writer *writer = &call->writer;
    write_field(writer, "status", datum_text(theorem.automaton ? "proved" : "not_found"));
    write_field(writer, "formula", theorem.formula ? datum_text(theorem.formula) : datum_null());
    write_name(writer, "automaton");
    if (theorem.automaton)
        write_automaton(call->job, writer, &theorem, subject.rules->table_axes, is_about_values);
    else
        write_datum(writer, datum_null());
    write_field(writer, "reason",
                theorem.automaton ? datum_null()
                                  : datum_text(theorem.reason ? theorem.reason : "no_automaton"));
    write_field(writer, "note", datum_text(theorem.note));
}

static void write_judgement(Writer *writer, Judgement judgement) {
    static const char *const statuses[] = {
        [CLAIM_PROVED] = "proved", [CLAIM_REFUTED] = "refuted", [CLAIM_NOT_FOUND] = "not_found"};
    write_field(writer, "status", datum_text(statuses[judgement.status]));
    write_field(writer, "counterexample", judgement.counterexample);
    write_field(writer, "note", datum_text(judgement.note));
}

static void prove(Call *call) {
    Request request;
    Subject subject = subject_read(call, &request);
    Datum claim = datum_get(request.fields, "claim");
    answer_open(&call->writer, subject.rules->game, subject.misere);
    if (claim.kind == DATUM_NULL)
        write_theorem(call, subject, request_says(&request, "about", "values"));
    else
        write_judgement(&call->writer, claim_judge(call->job, subject, claim.text));
    write_close(&call->writer, '}');
}

static const Field numeration_fields[] = {
    {"base", &shape_count, false, "The place values are its powers."},
    {"ostrowski", &shape_count, false,
     "For a, the place values are 1, a + 1, and then each a times the last plus the one before."},
    {0},
};

static const Shape transition_shape = {
    .forms = SHAPE_LIST,
    .min_items = 3,
    .max_items = 3,
    .item = &(const Shape){.forms = SHAPE_INTEGER | SHAPE_LIST, .item = &shape_count}};

static const Field automaton_fields[] = {
    {"numeration", &(const Shape){.forms = SHAPE_RECORD, .fields = numeration_fields}, true,
     "How numbers are written: one of these two fields. Digits are chosen greedily."},
    {"tracks", SHAPE_LIST_OF(&shape_text), true,
     "The coordinates. They are read together from state 0, highest digit first, padded with leading zeros."},
    {"value",
     &(const Shape){.forms = SHAPE_KEYWORD | SHAPE_NULL,
                    .keywords = (const char *const[]){"digits", "zeros", NULL}},
     true,
     "Null if it accepts the losing pieces. Otherwise it accepts each piece with its value on one more "
     "track, in "
     "`digits` or as a 1 followed by that many `zeros`."},
    {"states", &shape_count, true, "How many there are. They are numbered from 0."},
    {"accepting", &shape_counts, true},
    {"transitions", SHAPE_LIST_OF(&transition_shape), true,
     "Each is [from, [a digit for each track], to]. A missing one rejects."},
    {0},
};

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"status", SHAPE_ONE_OF("proved", "refuted", "not_found"), true, "Only a claim can be `refuted`."},
    {"formula", &(const Shape){.forms = SHAPE_TEXT | SHAPE_NULL}, false,
     "Without a claim: an expression that is proved to be true exactly at the losing pieces, or to equal the "
     "value. Null if none is found."},
    {"automaton", &(const Shape){.forms = SHAPE_RECORD | SHAPE_NULL, .fields = automaton_fields}, false,
     "Without a claim: the smallest automaton that states the theorem."},
    {"counterexample", &(const Shape){.forms = SHAPE_MAP | SHAPE_NULL, .item = &shape_natural}, false,
     "With a claim: the first numbers for which it is false, by name."},
    {"reason",
     &(const Shape){.forms = SHAPE_KEYWORD | SHAPE_NULL,
                    .keywords = (const char *const[]){"not_linear", "may_not_end", "misere_splits",
                                                      "no_automaton", NULL}},
     false, "Without a claim: why nothing was proved."},
    {"note", &shape_text, true, "What was proved, or why nothing was."},
    {0},
};

const Operation operation_prove = {
    "/prove",
    prove,
    .id = "prove",
    .title = "Find a game's theorem, or decide a claim",
    .summary =
        "What is `proved` holds for all whole numbers. Where a claim or its game is out of the prover's "
        "reach, small numbers are tried, which can only refute it.",
    .example = "{\"game\":\"octal\",\"code\":\"lasker\",\"claim\":\"n % 4 != 3 || grundy(n) == n + 1\"}",
    .takes = TAKES_RULES,
    .applies = is_subject,
    .reason = "no_proof",
    .needs = SUBJECT_NEEDS,
    .misere = "Whether the player who cannot move wins. There are then no values to ask about.",
    .fields = fields,
    .answer = answer_fields,
};
