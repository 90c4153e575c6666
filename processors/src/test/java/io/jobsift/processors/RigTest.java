package io.jobsift.processors;

import org.junit.jupiter.api.AfterEach;

/** A test with a rig of its own. */
abstract class RigTest {
    final Rig rig = new Rig();
    final Shipper job = rig.job("4711");

    @AfterEach
    void closeRig() {
        rig.close();
    }
}
