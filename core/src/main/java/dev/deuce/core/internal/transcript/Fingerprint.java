package dev.deuce.core.internal.transcript;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.Digests;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;

/** Makes the digests that {@link Protocol#fingerprint} returns: the first 64 bits of a SHA-256, in hexadecimal. */
public final class Fingerprint {
    private Fingerprint() {}

    /**
     * Returns the digest of a protocol. The names of the channel and of its states do not enter it.
     *
     * @param rule the coding's name and whatever else decides its moves
     */
    public static String of(Channel channel, Lengths lengths, String rule) {
        List<String> movesA = channel.moves(Side.A);
        List<String> movesB = channel.moves(Side.B);
        StringBuilder table = new StringBuilder().append(channel.start());
        for (int state = 0; state < channel.states().size(); state++) {
            for (int a = 0; a < movesA.size(); a++) {
                for (int b = 0; b < movesB.size(); b++) {
                    table.append(' ').append(channel.next(state, a, b));
                }
            }
        }
        for (int pair = 0; channel.hidesMoves() && pair < movesA.size() * movesB.size(); pair++) {
            int a = pair / movesB.size();
            int b = pair % movesB.size();
            table.append(" hears ")
                    .append(channel.heard(Side.A, a, b))
                    .append(' ')
                    .append(channel.heard(Side.B, b, a));
        }
        return of(List.of(of(movesA), of(movesB), table.toString(), lengths.toString(), rule));
    }

    /** Returns the digest of some texts, such as another fingerprint and a key. */
    public static String of(List<String> parts) {
        MessageDigest digest = Digests.sha256();
        for (String part : parts) {
            digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
    }
}
