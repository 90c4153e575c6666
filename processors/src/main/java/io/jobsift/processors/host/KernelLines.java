package io.jobsift.processors.host;

import io.jobsift.analysis.template.Messages;
import io.jobsift.schemas.HostMessage;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A bounded set of kernel lines, by time. When it is full the commonest message gives way, so no flood hides a rare one. */
record KernelLines(List<HostMessage> messages) {
    static final KernelLines NONE = new KernelLines(List.of());
    static final int MOST = 100;

    private static final Comparator<HostMessage> ORDER =
            Comparator.comparing(HostMessage::time).thenComparing(HostMessage::text);

    KernelLines with(Collection<HostMessage> more) {
        SortedSet<HostMessage> all = new TreeSet<>(ORDER);
        all.addAll(messages);
        all.addAll(more);
        if (all.size() > MOST) {
            Collection<List<HostMessage>> kinds = all.stream()
                    .collect(Collectors.groupingBy(
                            message -> Messages.template(message.text()), TreeMap::new, Collectors.toList()))
                    .values();
            while (all.size() > MOST) {
                all.remove(leastTelling(kinds));
            }
        }
        return new KernelLines(List.copyOf(all));
    }

    KernelLines only(Predicate<HostMessage> wanted) {
        return new KernelLines(messages.stream().filter(wanted).toList());
    }

    /** The second of the commonest message, which keeps its first and its latest; the oldest if all differ. */
    private static HostMessage leastTelling(Collection<List<HostMessage>> kinds) {
        List<HostMessage> commonest = kinds.stream()
                .filter(kind -> !kind.isEmpty())
                .max(Comparator.<List<HostMessage>>comparingInt(List::size)
                        .thenComparing(kind -> kind.get(0), ORDER.reversed()))
                .orElseThrow();
        return commonest.remove(commonest.size() > 2 ? 1 : 0);
    }
}
