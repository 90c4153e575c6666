package io.jobsift.ingest.tail;

/** What a {@link FileTail} knows of its file. */
enum TailPhase {
    /** It has only a checkpoint: the file may have become another while nobody looked. */
    UNVERIFIED,
    FOLLOWING,
    /** The file looks shorter, with no later write. That may be a network file system's cached size. */
    SHRUNK,
    /** The file has lost its name, and is read on through its descriptor. */
    UNLINKED,
    /** Its file will not grow, being a copy or compressed. It is kept only so that the file is not sent again. */
    SEALED,
    GONE;

    boolean mayBecome(TailPhase next) {
        return switch (this) {
            case UNVERIFIED -> next != SHRUNK && next != UNLINKED;
            case FOLLOWING, SHRUNK, UNLINKED -> next != UNVERIFIED;
            case SEALED -> next == SEALED || next == GONE;
            case GONE -> false;
        };
    }
}
