package io.jobsift.server.pages;

import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import org.jspecify.annotations.Nullable;

/** A job array. It has no log of its own, so its report is all that the page needs. */
record ArrayPage(Frame frame, Report report, Tasks tasks) {
    private static final int LONGEST_LIST = 400;

    /** Such as "4 tasks: 3-5, 11", with spaces at which a line can break. */
    static String list(int count, @Nullable ArrayTasks tasks) {
        boolean listed = tasks != null && tasks.text().length() <= LONGEST_LIST;
        return Figures.count(count, "task")
                + (listed ? ": " + String.valueOf(tasks).replace(",", ", ") : "");
    }
}
