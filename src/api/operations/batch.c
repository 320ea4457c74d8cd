// POST /batch: many positions laid over shared fields, which are read and compiled once.
#include "../operations.h"

#include "grundy/api.h"

#define POSITIONS_EXPECTED "a list of objects, such as [{\"heaps\": [1, 2]}, {\"heaps\": [3]}]"

enum { MAX_POSITIONS = 200000, WORK_PAST_DEADLINE = 20000 };

// An entry may use this much of the time that is left, so that a hard one leaves some for the others.
static const double ENTRY_SHARE = 0.75;
// Past the time limit, entries that need next to no work are still answered for this part of it again.
static const double GRACE_SHARE = 0.1;

static const Field shared_fields[] = {{"positions", NULL, true, POSITIONS_EXPECTED}, ANSWER_FIELDS, {0}};
static const Field entry_fields[] = {ANSWER_FIELDS, {0}};

// The shared fields as one game reads them: each entry may name a game of its own.
typedef struct Shared {
    struct Shared *next;
    Request request;
    const Error *error; // if this game cannot read them
} Shared;

typedef struct {
    Call *call;
    const Game *default_game;
    Shared *shared;
    struct WholeSearch *search;
    double deadline;

    const cJSON *entry; // NULL in a list of numbers
    bool is_last;
    Path path;
    const Game *game;
    const Shared *under;
} Batch;

static void prepare_shared(Job *job, void *context) {
    Batch *batch = context;
    Request *request = &batch->shared->request;
    *request =
        request_read(&batch->call->reader, batch->call->body, request->game, shared_fields, true, NULL);
    request_prepare(&batch->call->reader, request, json_member(job, batch->call->body, "positions"));
}

// These concern the request as a whole, or the server.
static bool ends_batch(const Error *error) {
    return error->scope == SCOPE_REQUEST || error->code == ERROR_BUSY || error->code == ERROR_CANCELLED ||
           error->code == ERROR_NEEDS_WORKER;
}

static const Shared *shared_for(Job *job, Batch *batch, const Game *game) {
    for (const Shared *shared = batch->shared; shared; shared = shared->next)
        if (shared->request.game == game)
            return shared;
    Shared *shared = JOB_NEW(job, Shared);
    *shared = (Shared){.next = batch->shared, .request.game = game};
    batch->shared = shared;
    JobMark mark = job_mark(job);
    if (!job_try(job, prepare_shared, batch)) {
        if (game == batch->default_game || ends_batch(&job->error))
            job_fail_again(job);
        job_rewind(job, mark);
        shared->error = job_copy(job, &job->error, 1, sizeof(Error));
    }
    return shared;
}

static void read_entry_game(Job *job, void *context) {
    Batch *batch = context;
    if (!batch->entry)
        refuse_number(&batch->call->reader, "an object", &batch->path);
    batch->game = require_game(&batch->call->reader, batch->entry, batch->default_game, &batch->path);
}

static void answer_entry(Job *job, void *context) {
    Batch *batch = context;
    if (batch->under->error) {
        job->error = *batch->under->error;
        job_fail_again(job);
    }
    Reader *reader = &batch->call->reader;
    Request request = request_read(reader, batch->entry, batch->game, entry_fields, true, &batch->path);
    request_lay_over(job, &request, &batch->under->request);
    Position position = request_position(reader, &request);
    position.search = batch->search;
    answer_write(job, &batch->call->writer, &request, &position);
}

static bool attempt(Job *job, Batch *batch, void (*step)(Job *, void *)) {
    Writer *writer = &batch->call->writer, before = *writer;
    size_t size = writer->text->size;
    JobMark mark = job_mark(job);
    bool succeeded = job_try(job, step, batch);
    job_rewind(job, mark);
    if (!succeeded) {
        *writer = before;
        writer->text->size = size;
    }
    return succeeded;
}

static void budget_entry(Job *job, const Batch *batch) {
    if (batch->deadline <= 0)
        return;
    double now = job_clock(), left = batch->deadline - now;
    job->deadline = now + left * (!batch->is_last && left > 0 ? ENTRY_SHARE : 1);
    if (!job_renew_credit(job) && -left < GRACE_SHARE * job->limits.seconds)
        job_grant(job, job->stopped == ERROR_TIME_LIMIT ? WORK_PAST_DEADLINE : -1);
}

static void write_entry(Job *job, Batch *batch) {
    budget_entry(job, batch);
    if (attempt(job, batch, read_entry_game)) {
        batch->under = shared_for(job, batch, batch->game);
        if (attempt(job, batch, answer_entry))
            return;
    }
    if (ends_batch(&job->error))
        job_fail_again(job);
    Writer *writer = &batch->call->writer;
    char problem[MAX_PROBLEM_SIZE];
    size_t size = problem_write(&job->error, problem);
    write_open(writer, '{');
    write_name(writer, "error");
    write_json(writer, problem, size);
    write_close(writer, '}');
}

// An entry that gives no position of its own has all the shared one's numbers in its answer, or at least
// in its work. A board is read once, so it counts only where each move shows it again.
static void admit_shared_position(Job *job, const Request *shared, const cJSON *positions) {
    const Field *field = shared->game->position_fields;
    Omit omit = request_omit(shared);
    while (omit.move && field->is_board && field[1].name)
        field++;
    const Position *position = &shared->prepared_position;
    size_t bytes = 2 * (size_t)datum_get(shared->fields, field->name).count,
           placed = 2 * position->part_count, users = 0;
    for (const Part *part = position->parts; part && part < position->parts + position->part_count; part++)
        for (size_t i = 0; part->rules->game->piece_kind != PIECE_BYTES &&
                           i < part->pieces.count * part->pieces.size / sizeof(Int);
             i++)
            placed += 2 + (part->pieces.numbers[i].big ? int_bit_length(part->pieces.numbers[i]) / 4 : 0);
    bytes = position->parts ? placed : bytes;
    for (const cJSON *entry = positions->child; entry && bytes > 0 && !(omit.values && omit.move);
         entry = entry->next)
        users += cJSON_IsObject(entry) && !json_member(job, entry, field->name);
    writer_admit(job, bytes * users);
}

// With no game to say which fields there are, a name that no game has is still a fault of the whole.
static void check_names_without_game(Call *call) {
    Buffer *all = buffer_create(call->job);
    for (size_t i = 0; request_field_at(i); i++)
        *BUFFER_PUSH(all, Field) = (Field){.name = request_field_at(i)->name};
    *BUFFER_PUSH(all, Field) = (Field){0};
    read_object(&call->reader, call->body, (FieldSet){{shared_fields, BUFFER_ITEMS(all, Field)}}, NULL);
}

static void run_batch(Call *call) {
    Job *job = call->job;
    Path list_path = {.name = "positions"};
    Batch batch = {.call = call,
                   .default_game = read_game(&call->reader, call->body, NULL, NULL),
                   .search = whole_search_create(job),
                   .deadline = job->deadline,
                   .path.parent = &list_path};
    const Shared *shared = batch.default_game ? shared_for(job, &batch, batch.default_game) : NULL;
    if (!shared)
        check_names_without_game(call);
    const cJSON *positions = json_member(job, call->body, "positions");
    if (!positions)
        refuse_missing(&call->reader, shared_fields, NULL);
    size_t count = read_length(&call->reader, positions, MAX_POSITIONS, POSITIONS_EXPECTED, &list_path);
    if (shared)
        admit_shared_position(job, &shared->request, positions);

    write_open(&call->writer, '{');
    write_name(&call->writer, "answers");
    write_open(&call->writer, '[');
    for (batch.entry = positions->child; batch.path.index < count; batch.path.index++) {
        batch.is_last = batch.path.index + 1 == count;
        write_entry(job, &batch);
        batch.entry = batch.entry ? batch.entry->next : NULL;
    }
    write_close(&call->writer, ']');
    write_close(&call->writer, '}');
}

const Operation operation_batch = {
    "/batch",
    run_batch,
    .id = "solveBatch",
    .title = "Solve many positions",
    .summary =
        "Each of `positions` is laid over the request's other fields, which are read and prepared once. An "
        "entry that fails has an error in place of its answer, and does not affect the others.",
    .example = "{\"game\":\"subtraction\",\"set\":[1,3,4],\"positions\":[{\"heaps\":[7]},{\"heaps\":[8]}]}",
    .takes = TAKES_POSITION,
    .misere = MISERE_SUMMARY,
    .fields = shared_fields,
    .answer = (const Field[]){{"answers", SHAPE_LIST_OF(SHAPE_NAMED("AnswerOrError")), true}, {0}},
};
