package io.jobsift.processors.incidents;

import java.time.Instant;

/** A value on a {@link Shelf}. None stays for ever: each says when it next needs a look. */
interface Shelved {
    Instant due();
}
