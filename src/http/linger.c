#include "linger.h"

#include "grundy/job.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_SECONDS = 5, DISCARD_SIZE = 64 << 10 };

typedef struct {
    int socket;
    double deadline; // 0 for a free slot
} Slot;

struct Linger {
    int epoll;
    unsigned capacity;
    pthread_mutex_t lock; // over the slots
    Slot slots[MAX_LINGERING];
    char discarded[DISCARD_SIZE];
};

Linger *linger_create(unsigned capacity) {
    Linger *linger = calloc(1, sizeof *linger);
    if (!linger)
        return NULL;
    linger->epoll = epoll_create1(EPOLL_CLOEXEC);
    if (linger->epoll < 0) {
        free(linger);
        return NULL;
    }
    linger->capacity = capacity;
    pthread_mutex_init(&linger->lock, NULL);
    return linger;
}

// False once the client has closed.
static bool discard(Linger *linger, const Slot *slot) {
    ssize_t size = recv(slot->socket, linger->discarded, DISCARD_SIZE, MSG_DONTWAIT | MSG_TRUNC);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

static void close_slot(Linger *linger, Slot *slot) {
    discard(linger, slot);
    epoll_ctl(linger->epoll, EPOLL_CTL_DEL, slot->socket, NULL); // closing is not enough for a duplicate
    close(slot->socket);
    slot->deadline = 0;
}

void linger_destroy(Linger *linger) {
    if (!linger)
        return;
    for (Slot *slot = linger->slots; slot < linger->slots + MAX_LINGERING; slot++)
        if (slot->deadline > 0)
            close_slot(linger, slot);
    close(linger->epoll);
    free(linger);
}

void linger_adopt(Linger *linger, int socket) {
    shutdown(socket, SHUT_WR);
    pthread_mutex_lock(&linger->lock);
    Slot *slot = linger->slots; // a free one, or else the oldest
    for (Slot *other = slot; other < linger->slots + linger->capacity; other++)
        slot = other->deadline < slot->deadline ? other : slot;
    if (slot->deadline > 0)
        close_slot(linger, slot);
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = slot};
    if (epoll_ctl(linger->epoll, EPOLL_CTL_ADD, socket, &event) == 0)
        *slot = (Slot){.socket = socket, .deadline = job_clock() + LINGER_SECONDS};
    else
        close(socket);
    pthread_mutex_unlock(&linger->lock);
}

int linger_descriptor(const Linger *linger) {
    return linger->epoll;
}

void linger_run(Linger *linger) {
    struct epoll_event events[MAX_LINGERING];
    pthread_mutex_lock(&linger->lock);
    int count = epoll_wait(linger->epoll, events, MAX_LINGERING, 0);
    for (int i = 0; i < count; i++)
        if (!discard(linger, events[i].data.ptr))
            close_slot(linger, events[i].data.ptr);
    double now = job_clock();
    for (Slot *slot = linger->slots; slot < linger->slots + MAX_LINGERING; slot++)
        if (slot->deadline > 0 && now >= slot->deadline)
            close_slot(linger, slot);
    pthread_mutex_unlock(&linger->lock);
}
