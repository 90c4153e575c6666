package io.jobsift.ingest.run;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.function.IntConsumer;

/** The JDK's signal API, by reflection because the compiler's warning about it cannot be turned off. */
final class SignalHandlers {
    private SignalHandlers() {}

    /**
     * Calls the handler, on a thread of its own, with the signal's number. A signal that the process was started with
     * ignored stays ignored, for the command to inherit. Returns whether the handler is in place.
     */
    static boolean handle(String name, IntConsumer handler) {
        try {
            Class<?> type = Class.forName("sun.misc.SignalHandler");
            Object signal = signal(name);
            int number = (Integer) signal.getClass().getMethod("getNumber").invoke(signal);
            Object proxy = Proxy.newProxyInstance(
                    SignalHandlers.class.getClassLoader(), new Class<?>[] {type}, (_self, _method, _arguments) -> {
                        handler.accept(number);
                        return null;
                    });
            Object ignore = type.getField("SIG_IGN").get(null);
            if (ignore.equals(install(signal, proxy))) {
                install(signal, ignore);
                return false;
            }
            return true;
        } catch (ReflectiveOperationException reserved) {
            return false;
        }
    }

    /** Ends this process by the signal, if the JVM allows it. */
    static void dieBy(String name) throws InterruptedException {
        try {
            install(
                    signal(name),
                    Class.forName("sun.misc.SignalHandler").getField("SIG_DFL").get(null));
        } catch (ReflectiveOperationException reserved) {
            return;
        }
        send(name, ProcessHandle.current().pid());
    }

    static void send(String name, long pid) throws InterruptedException {
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -s " + name + " " + pid)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
        } catch (IOException noProcesses) {
            // This one signal the JVM can send without starting a process.
            ProcessHandle.of(pid).filter(_process -> name.equals("TERM")).ifPresent(ProcessHandle::destroy);
        }
    }

    private static Object signal(String name) throws ReflectiveOperationException {
        return Class.forName("sun.misc.Signal").getConstructor(String.class).newInstance(name);
    }

    private static Object install(Object signal, Object handler) throws ReflectiveOperationException {
        return signal.getClass()
                .getMethod("handle", signal.getClass(), Class.forName("sun.misc.SignalHandler"))
                .invoke(null, signal, handler);
    }
}
