package io.jobsift.server.access;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A reverse proxy that signs users in and names them in a header.
 *
 * @param addresses the IP addresses that the proxy connects from; the header counts from no other
 * @param userHeader such as {@code X-Remote-User}
 */
public record ProxySettings(List<String> addresses, String userHeader) {
    public ProxySettings(@Nullable List<String> addresses, @Nullable String userHeader) {
        if (addresses == null || addresses.isEmpty()) {
            throw new IllegalArgumentException("A trusted proxy needs the addresses that it connects from");
        }
        if (userHeader == null || !userHeader.matches("[A-Za-z0-9-]+")) {
            throw new IllegalArgumentException("A trusted proxy needs a user header, such as X-Remote-User");
        }
        for (String address : addresses) {
            if (IpAddresses.parse(address).isEmpty()) {
                throw new IllegalArgumentException("The proxy's address \"" + address + "\" is not an IP address");
            }
        }
        this.addresses = List.copyOf(addresses);
        this.userHeader = userHeader;
    }

    boolean connectsFrom(String peer) {
        return IpAddresses.parse(peer)
                .filter(address -> addresses.stream().map(IpAddresses::parse).anyMatch(Optional.of(address)::equals))
                .isPresent();
    }
}
