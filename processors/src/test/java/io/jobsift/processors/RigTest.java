package io.jobsift.processors;

import org.junit.jupiter.api.AfterEach;

/** A test with a rig of its own. */
public abstract class RigTest {
    public final Rig rig = new Rig();
    public final Shipper job = rig.job("4711");

    @AfterEach
    void closeRig() {
        rig.close();
    }
}
