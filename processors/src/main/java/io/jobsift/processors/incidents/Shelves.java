package io.jobsift.processors.incidents;

/** Where the deciding classes get their shelves. A name is part of the stored format. */
interface Shelves {
    <T extends Shelved> Shelf<T> named(String name, Class<T> type);
}
