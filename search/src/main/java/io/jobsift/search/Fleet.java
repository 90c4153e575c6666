package io.jobsift.search;

import java.util.List;

/** Failures across jobs. */
public final class Fleet {
    Fleet() {}

    /** The 40 worst hosts in at most about 60 columns. An open range means the last day. */
    public HeatMap heatMap(Viewer viewer, TimeRange time) {
        throw new UnsupportedOperationException();
    }

    /** The 10 causes that cost the most node-hours. */
    public List<CauseCost> topCauses(Viewer viewer, TimeRange time) {
        throw new UnsupportedOperationException();
    }
}
