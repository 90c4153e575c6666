package io.jobsift.ingest;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;

/** This machine's name. */
public final class ThisHost {
    private ThisHost() {}

    /** Without its domain, as schedulers name nodes. On Linux no name server is asked, since one can hang. */
    public static String name() {
        try {
            return withoutDomain(
                    Files.readAllLines(Path.of("/proc/sys/kernel/hostname")).get(0));
        } catch (IOException notLinux) {
            try {
                return withoutDomain(InetAddress.getLocalHost().getHostName());
            } catch (UnknownHostException e) {
                return "localhost";
            }
        }
    }

    /** An address stays as it is. */
    public static String withoutDomain(String name) {
        return name.matches("[\\d.]+") ? name : name.strip().replaceFirst("\\..*", "");
    }
}
