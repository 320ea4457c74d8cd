// Sockets whose request was refused before it had all arrived. Closing one at once would reset it, and a
// client that is still sending would see a broken pipe instead of the refusal. So what arrives is thrown
// away until the client closes, for a few seconds at most.
#pragma once

enum { MAX_LINGERING = 128 };

typedef struct Linger Linger;

// For 1 to MAX_LINGERING sockets; the oldest gives way to a further one. NULL without resources.
Linger *linger_create(unsigned capacity);
void linger_destroy(Linger *linger);

// Takes the socket over. Any thread may call this.
void linger_adopt(Linger *linger, int socket);
// Readable when linger_run has something to discard.
int linger_descriptor(const Linger *linger);
// Never blocks. Call it about once a second at least.
void linger_run(Linger *linger);
