// Kearns and Vazirani's method. Each state stands for a word that leads to it, and a tree of endings tells
// states apart: a word belongs to the state that it reaches by asking, at each node, whether the word with
// that ending is accepted. A word that the guess gets wrong yields an ending that splits one state in two
// (Rivest and Schapire). So the solver is asked about few pieces, though some are much larger than the rest.
#include "learner.h"

enum { MAX_LETTERS = 4096, MAX_WORD = 46, MAX_STATES = 4096, WORK_PER_DIGIT = 2, MAX_TRIED_ENDINGS = 1024 };

#define NO_NODE UINT32_MAX

typedef struct {
    uint16_t length, letters[MAX_WORD];
} Word;

typedef struct {
    Word word;         // of a leaf, the state's; of any other node, the ending
    uint32_t state;    // NO_NODE unless it is a leaf
    uint32_t sides[2]; // by the answer
} Node;

typedef struct {
    uint32_t leaf;
    bool accepts;
} State;

struct Learner {
    Samples *samples;
    Numeration numeration;
    ValueWriting writing;
    size_t width, tracks, letters;
    uint8_t *digits; // at letter × tracks + track
    uint64_t places[NUMERATION_WORD_DIGITS];
    size_t longest;
    Buffer *nodes, *states;
    Buffer *sifted; // uint32_t, at state × letters + letter: how far down the tree that word has come
    Buffer *next;   // uint32_t, likewise: its state, once all are sifted
    bool is_closed;
    size_t fitting; // how many of the first samples the guess fits
};

Learner *learner_create(Job *job, Samples *samples, Numeration numeration, ValueWriting writing) {
    size_t width = samples->workshop->program->width, tracks = width + (writing != WRITES_NO_VALUE),
           letters = 1;
    unsigned radix = numeration_radix(numeration);
    for (size_t track = 0; track < tracks; track++)
        if ((letters *= radix) > MAX_LETTERS)
            return NULL;
    Learner *learner = JOB_NEW(job, Learner);
    *learner = (Learner){samples,
                         numeration,
                         writing,
                         width,
                         tracks,
                         letters,
                         JOB_ARRAY(job, uint8_t, letters * tracks),
                         .nodes = buffer_create(job),
                         .states = buffer_create(job),
                         .sifted = buffer_create(job),
                         .next = buffer_create(job)};
    for (size_t letter = 0; letter < letters; letter++)
        for (size_t track = tracks, rest = letter; track-- > 0; rest /= radix)
            learner->digits[letter * tracks + track] = (uint8_t)(rest % radix);
    size_t places = numeration_word_places(numeration, INT64_MAX / NUMERATION_MAX_RADIX, learner->places);
    learner->longest = places < MAX_WORD ? places : MAX_WORD;
    *BUFFER_PUSH(learner->nodes, Node) = (Node){.state = NO_NODE, .sides = {NO_NODE, NO_NODE}};
    return learner;
}

static size_t learner_states(const Learner *learner) {
    return BUFFER_COUNT(learner->states, State);
}

static _Noreturn void give_up(Job *job) {
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_states"},
             "The guess has grown too large.");
}

// ---- Words

static Word joined(Job *job, const Learner *learner, Word start, const uint16_t *letters, size_t count) {
    for (; start.length == 0 && count > 0 && *letters == 0; count--)
        letters++;
    if (start.length + count > learner->longest)
        give_up(job);
    memcpy(start.letters + start.length, letters, count * sizeof *letters);
    start.length += (uint16_t)count;
    return start;
}

// How the cell is written on the value's track.
static uint64_t written(const Learner *learner, uint32_t cell) {
    return learner->writing == WRITES_DIGITS ? cell
           : cell < learner->longest         ? learner->places[cell]
                                             : UINT64_MAX;
}

static bool is_accepted(Job *job, const Learner *learner, const Word *start, const uint16_t *ending,
                        size_t count) {
    Word word = joined(job, learner, *start, ending, count);
    job_charge(job, WORK_PER_DIGIT * learner->tracks * word.length);
    uint64_t numbers[MAX_WIDTH + 1] = {0};
    for (size_t track = 0; track < learner->tracks; track++) {
        for (size_t place = 0; place < word.length; place++) {
            numbers[track] +=
                learner->places[place] *
                learner->digits[word.letters[word.length - 1 - place] * learner->tracks + track];
            if (numbers[track] >= learner->places[place + 1])
                return false; // it is not greedy
        }
    }
    Tuple piece = {0};
    memcpy(piece.at, numbers, learner->width * sizeof *numbers);
    uint32_t cell = samples_cell(job, learner->samples, &piece);
    return learner->writing == WRITES_NO_VALUE ? cell == 0
                                               : numbers[learner->width] == written(learner, cell);
}

static Word word_of(Job *job, const Learner *learner, const Sample *sample) {
    uint64_t numbers[MAX_WIDTH + 1], largest = 0;
    memcpy(numbers, sample->piece.at, sizeof sample->piece.at);
    numbers[learner->width] = written(learner, sample->cell);
    for (size_t track = 0; track < learner->tracks; track++)
        largest = numbers[track] > largest ? numbers[track] : largest;
    Word word;
    for (word.length = 0; learner->places[word.length] <= largest;)
        if (++word.length == learner->longest)
            give_up(job);
    job_charge(job, WORK_PER_DIGIT * learner->tracks * (word.length + 1U));
    for (size_t i = 0; i < word.length; i++) {
        unsigned letter = 0;
        for (size_t track = 0; track < learner->tracks; track++)
            letter = letter * numeration_radix(learner->numeration) +
                     numeration_take_digit(learner->numeration, &numbers[track],
                                           learner->places[word.length - 1 - i]);
        word.letters[i] = (uint16_t)letter;
    }
    return word;
}

// ---- The tree

static Node *node_at(const Learner *learner, uint32_t node) {
    return BUFFER_ITEMS(learner->nodes, Node) + node;
}

static const Word *word_of_state(const Learner *learner, uint32_t state) {
    return &node_at(learner, BUFFER_ITEMS(learner->states, State)[state].leaf)->word;
}

// Takes all the room first, so that a stop leaves no state half made. Returns its leaf.
static uint32_t add_state(Job *job, Learner *learner, Word word) {
    State state = {.accepts = is_accepted(job, learner, &word, word.letters, 0)};
    if (learner_states(learner) == MAX_STATES)
        give_up(job);
    buffer_reserve(learner->nodes, 2 * sizeof(Node));
    buffer_reserve(learner->states, sizeof(State));
    buffer_reserve(learner->next, learner->letters * sizeof(uint32_t));
    memset(buffer_extend(learner->sifted, learner->letters * sizeof(uint32_t)), 0,
           learner->letters * sizeof(uint32_t));
    buffer_extend(learner->next, learner->letters * sizeof(uint32_t));
    state.leaf = (uint32_t)BUFFER_COUNT(learner->nodes, Node);
    *BUFFER_PUSH(learner->nodes, Node) = (Node){word, (uint32_t)learner_states(learner)};
    *BUFFER_PUSH(learner->states, State) = state;
    learner->is_closed = false;
    return state.leaf;
}

// One step down the tree. A word that no state is like becomes one.
static uint32_t sift(Job *job, Learner *learner, uint32_t node, const Word *word) {
    const Word *ending = &node_at(learner, node)->word;
    bool side = is_accepted(job, learner, word, ending->letters, ending->length);
    if (node_at(learner, node)->sides[side] == NO_NODE) {
        uint32_t leaf = add_state(job, learner, *word);
        node_at(learner, node)->sides[side] = leaf;
    }
    return node_at(learner, node)->sides[side];
}

static void close_guess(Job *job, Learner *learner) {
    if (learner_states(learner) == 0)
        sift(job, learner, 0, &(Word){0});
    job_charge(job, learner->is_closed ? 0 : BUFFER_COUNT(learner->sifted, uint32_t));
    for (size_t edge = 0; !learner->is_closed && edge < BUFFER_COUNT(learner->sifted, uint32_t); edge++) {
        uint32_t node = BUFFER_ITEMS(learner->sifted, uint32_t)[edge];
        while (node_at(learner, node)->state == NO_NODE) {
            Word word = joined(job, learner, *word_of_state(learner, (uint32_t)(edge / learner->letters)),
                               &(uint16_t){(uint16_t)(edge % learner->letters)}, 1);
            node = sift(job, learner, node, &word);
            BUFFER_ITEMS(learner->sifted, uint32_t)[edge] = node;
        }
        BUFFER_ITEMS(learner->next, uint32_t)[edge] = node_at(learner, node)->state;
    }
    learner->is_closed = true;
}

static uint32_t state_after(const Learner *learner, const Word *word, size_t count) {
    uint32_t state = 0;
    for (size_t i = 0; i < count; i++)
        state = BUFFER_ITEMS(learner->next, uint32_t)[state * learner->letters + word->letters[i]];
    return state;
}

static bool guess_accepts(const Learner *learner, const Word *word) {
    return BUFFER_ITEMS(learner->states, State)[state_after(learner, word, word->length)].accepts;
}

// Every later word is asked about with this ending, and each letter less makes those pieces much smaller.
static Word shortest_ending(Job *job, const Learner *learner, const Word *a, const Word *b, Word known) {
    Word ending = {0};
    for (size_t count = learner->letters; ++ending.length < known.length && count <= MAX_TRIED_ENDINGS;
         count *= learner->letters) {
        for (size_t code = 0; code < count; code++) {
            for (size_t i = 0, rest = code; i < ending.length; i++, rest /= learner->letters)
                ending.letters[i] = (uint16_t)(rest % learner->letters);
            if (is_accepted(job, learner, a, ending.letters, ending.length) !=
                is_accepted(job, learner, b, ending.letters, ending.length))
                return ending;
        }
    }
    return known;
}

// Put a state's own word in place of more and more of the wrong word, and at some letter the truth changes.
static void split_state(Job *job, Learner *learner, const Word *wrong) {
    bool guessed = guess_accepts(learner, wrong);
    size_t cut = wrong->length - 1U;
    while (is_accepted(job, learner, word_of_state(learner, state_after(learner, wrong, cut)),
                       wrong->letters + cut, wrong->length - cut) == guessed)
        cut--;
    uint32_t old = state_after(learner, wrong, cut + 1);
    Word fresh = joined(job, learner, *word_of_state(learner, state_after(learner, wrong, cut)),
                        wrong->letters + cut, 1);
    Word ending = {(uint16_t)(wrong->length - cut - 1)};
    memcpy(ending.letters, wrong->letters + cut + 1, ending.length * sizeof *ending.letters);
    ending = shortest_ending(job, learner, &fresh, word_of_state(learner, old), ending);
    bool side = is_accepted(job, learner, &fresh, ending.letters, ending.length);
    uint32_t leaf = add_state(job, learner, fresh),
             *old_leaf = &BUFFER_ITEMS(learner->states, State)[old].leaf;
    Node *fork = node_at(learner, *old_leaf);
    *BUFFER_PUSH(learner->nodes, Node) = *fork;
    *fork = (Node){ending, NO_NODE};
    fork->sides[side] = leaf;
    fork->sides[!side] = *old_leaf = leaf + 1;
    learner->fitting = 0;
}

// ---- Words that the guess gets wrong

static bool is_missed(Job *job, const Sample *sample, void *context) {
    const Learner *learner = context;
    Word word = word_of(job, learner, sample);
    return guess_accepts(learner, &word) != (learner->writing != WRITES_NO_VALUE || sample->cell == 0);
}

void learner_fit(Job *job, Learner *learner) {
    const Buffer *list = learner->samples->list;
    for (close_guess(job, learner); learner->fitting < BUFFER_COUNT(list, Sample);
         close_guess(job, learner)) {
        const Sample *sample = BUFFER_ITEMS(list, Sample) + learner->fitting;
        if (is_missed(job, sample, learner)) {
            Word word = word_of(job, learner, sample);
            split_state(job, learner, &word);
        } else {
            learner->fitting++;
        }
    }
}

Conjecture learner_conjecture(Foundry *foundry, const Learner *learner) {
    bool *accepts = JOB_ARRAY(foundry->job, bool, learner_states(learner));
    for (size_t state = 0; state < learner_states(learner); state++)
        accepts[state] = BUFFER_ITEMS(learner->states, State)[state].accepts;
    TransitionTable table = {TRACKS_BELOW(learner->tracks), BUFFER_ITEMS(learner->next, uint32_t), accepts};
    return (Conjecture){automaton_of_table(foundry, table), learner->samples->sought, learner->writing};
}

typedef struct {
    const Learner *learner;
    struct {
        uint32_t state;
        uint16_t letter;
    } * arrivals; // the first at each state
    uint32_t reached;
} Breadth;

static void note_arrival(void *context, uint32_t from, const uint8_t *digits, uint32_t to) {
    Breadth *breadth = context;
    if (to <= breadth->reached)
        return;
    unsigned letter = 0;
    for (size_t track = 0; track < breadth->learner->tracks; track++)
        letter = letter * numeration_radix(breadth->learner->numeration) + digits[track];
    breadth->reached = to;
    breadth->arrivals[to].state = from;
    breadth->arrivals[to].letter = (uint16_t)letter;
}

static Word shortest_word(Foundry *foundry, const Learner *learner, const Automaton *tuples) {
    Breadth breadth = {learner, job_alloc(foundry->job, automaton_states(tuples), sizeof *breadth.arrivals)};
    automaton_transitions(foundry, tuples, note_arrival, &breadth);
    uint32_t end = 0;
    while (!automaton_state_accepts(tuples, end))
        end++;
    Word word = {0};
    for (uint32_t state = end; state > 0; state = breadth.arrivals[state].state)
        if (++word.length >= learner->longest)
            give_up(foundry->job);
    for (size_t i = word.length; i-- > 0; end = breadth.arrivals[end].state)
        word.letters[i] = breadth.arrivals[end].letter;
    return word;
}

static Tuple piece_of_word(const Learner *learner, const Word *word) {
    Tuple piece = {0};
    for (size_t axis = 0; axis < learner->width; axis++)
        for (size_t i = 0; i < word->length; i++)
            piece.at[axis] += (int64_t)learner->places[word->length - 1 - i] *
                              learner->digits[word->letters[i] * learner->tracks + axis];
    return piece;
}

// If the guess were right about a piece and about its options, it would obey the definition there.
void learner_correct(Foundry *foundry, Learner *learner, const Automaton *breaches) {
    Job *job = foundry->job;
    Word word = shortest_word(foundry, learner, breaches);
    Tuple piece = piece_of_word(learner, &word);
    if (guess_accepts(learner, &word) != is_accepted(job, learner, &word, word.letters, 0)) {
        split_state(job, learner, &word);
        return;
    }
    if (!samples_add_around(job, learner->samples, &piece, is_missed, learner))
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "proof"},
                 "The rules' automata and their moves disagree.");
}

bool learner_mend_doubles(Foundry *foundry, Learner *learner, const Automaton *guess) {
    Job *job = foundry->job;
    unsigned value = (unsigned)learner->width;
    if (learner->writing == WRITES_NO_VALUE)
        return false;
    const Automaton *pairs = automaton_combine(
        foundry, LOGIC_AND_NOT, automaton_and(foundry, guess, track_moved(foundry, guess, value, value + 1)),
        tracks_equal(foundry, value, value + 1));
    if (automaton_is_empty(pairs))
        return false;
    const Automaton *doubles = automaton_exists(foundry, TRACK(value + 1), pairs);
    Word word = shortest_word(foundry, learner, doubles);
    if (is_accepted(job, learner, &word, word.letters, 0)) {
        Tuple piece = piece_of_word(learner, &word);
        for (unsigned axis = 0; axis < value; axis++)
            doubles =
                automaton_and(foundry, doubles, automaton_number(foundry, axis, int_of(piece.at[axis])));
        Int truth = int_of((int64_t)written(learner, samples_cell(job, learner->samples, &piece)));
        word = shortest_word(
            foundry, learner,
            automaton_combine(foundry, LOGIC_AND_NOT, doubles, automaton_number(foundry, value, truth)));
    }
    split_state(job, learner, &word);
    return true;
}
