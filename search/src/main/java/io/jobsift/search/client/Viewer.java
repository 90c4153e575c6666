package io.jobsift.search.client;

/** Who is asking. Every read takes one, so that no route can forget whose jobs it may show. */
public sealed interface Viewer {
    Viewer OPERATOR = new Operator();

    static Viewer user(String name) {
        return new User(name);
    }

    /** Sees everything, jobs without an owner included. */
    record Operator() implements Viewer {}

    /** Sees the jobs that have this owner. */
    record User(String name) implements Viewer {}
}
