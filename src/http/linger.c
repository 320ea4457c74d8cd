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
    pthread_mutex_t lock; // over the slots
    Slot slots[MAX_LINGERING];
    char discarded[DISCARD_SIZE];
};

Linger *linger_create(void) {
    Linger *linger = calloc(1, sizeof *linger);
    if (!linger)
        return NULL;
    linger->epoll = epoll_create1(EPOLL_CLOEXEC);
    if (linger->epoll < 0) {
        free(linger);
        return NULL;
    }
    pthread_mutex_init(&linger->lock, NULL);
    return linger;
}

static void close_slot(Linger *linger, Slot *slot) {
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
    Slot *slot = linger->slots, *end = slot + MAX_LINGERING;
    while (slot < end && slot->deadline > 0)
        slot++;
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = slot};
    if (slot < end && epoll_ctl(linger->epoll, EPOLL_CTL_ADD, socket, &event) == 0)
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
    for (int i = 0; i < count; i++) {
        Slot *slot = events[i].data.ptr;
        ssize_t size = recv(slot->socket, linger->discarded, DISCARD_SIZE, MSG_DONTWAIT | MSG_TRUNC);
        if (size == 0 || (size < 0 && errno != EAGAIN))
            close_slot(linger, slot);
    }
    double now = job_clock();
    for (Slot *slot = linger->slots; slot < linger->slots + MAX_LINGERING; slot++)
        if (slot->deadline > 0 && now >= slot->deadline)
            close_slot(linger, slot);
    pthread_mutex_unlock(&linger->lock);
}
