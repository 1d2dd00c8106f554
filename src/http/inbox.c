#include "http/inbox.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool inbox_open(Inbox *inbox)
{
    return pipe2(inbox->ends, O_CLOEXEC) == 0;
}

void inbox_close(const Inbox *inbox)
{
    close(inbox->ends[0]);
    close(inbox->ends[1]);
}

/*
 * A write this small is atomic. A full pipe only makes the sender wait, and that is never a loop.
 */
void inbox_post(const Inbox *inbox, InboxMessage message)
{
    while (write(inbox->ends[1], &message, sizeof message) < 0 && errno == EINTR)
        continue;
}

size_t inbox_take(const Inbox *inbox, InboxMessage *messages, size_t room)
{
    ssize_t size = read(inbox->ends[0], messages, room * sizeof *messages);
    return size > 0 ? (size_t)size / sizeof *messages : 0;
}
