package dev.deuce.codings.store.page;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decodes blocks of format 2 by stored-format.md alone. It shares no code with Deuce, so that tests
 * notice when the page and the encoder differ. It restores lost blocks but locates no wrong ones.
 */
public final class PageDecoder {
    private static final int HEADER_BYTES = 27;
    private static final int ORDER = 65_535;

    // The powers of x and their logarithms. The modulus is primitive, so x generates GF(2^16).
    private static final int[] EXP = new int[ORDER];
    private static final int[] LOG = new int[ORDER + 1];

    static {
        int power = 1;
        for (int i = 0; i < ORDER; i++) {
            EXP[i] = power;
            LOG[power] = i;
            power = power < 0x8000 ? power << 1 : (power << 1) ^ 0x1100B;
        }
    }

    private PageDecoder() {}

    /**
     * Restores a file from blocks over ACGT that have no base more than 3 times in a row.
     *
     * @param window10 whether every 10 bases in a row also hold 4 to 6 of G or C
     * @param blocks the blocks, in any order
     * @throws IllegalArgumentException if they give no file that matches its summary
     */
    public static byte[] decode(boolean window10, List<String> blocks) {
        Frames frames = new Frames(window10);
        Map<Integer, Integer> bitsByLength = new HashMap<>();
        Map<List<Integer>, List<Block>> files = new LinkedHashMap<>();
        for (String bases : blocks) {
            int n = bitsByLength.computeIfAbsent(bases.length(), frames::bits);
            Optional<String> frame = n < Block.CHECK_BITS + 16 ? Optional.empty() : frames.read(bases, n);
            if (frame.isPresent()) {
                Block block = Block.of(frame.get());
                files.computeIfAbsent(List.of(n, block.identity()), key -> new ArrayList<>())
                        .add(block);
            }
        }
        // Damaged blocks scatter over the identities, so the most common one goes first.
        return files.values().stream()
                .sorted(Comparator.comparingInt((List<Block> file) -> file.size())
                        .reversed())
                .flatMap(file -> search(file).stream())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no file matches its summary"));
    }

    private static Optional<byte[]> search(List<Block> blocks) {
        int b = blocks.get(0).body().length();
        for (int r = b - 16; r >= 0; r--) {
            if (!parityHolds(blocks, r)) {
                continue;
            }
            for (int w = (b - r) % 16; w < 48 && w < b - r; w += 16) {
                Optional<byte[]> file = restore(blocks, r, w);
                if (file.isPresent()) {
                    return file;
                }
            }
        }
        return Optional.empty();
    }

    private static boolean parityHolds(List<Block> blocks, int r) {
        return blocks.stream().allMatch(block -> block.parityHolds(r));
    }

    private static Optional<byte[]> restore(List<Block> blocks, int r, int w) {
        Map<Long, Map<Integer, int[]>> groups = new HashMap<>();
        for (Block block : blocks) {
            long index = block.index(r, w);
            groups.computeIfAbsent(index >> 16, g -> new HashMap<>())
                    .putIfAbsent((int) (index & 0xFFFF), block.payload(r, w));
        }
        if (!groups.containsKey(0L)) {
            return Optional.empty();
        }
        Block any = blocks.get(0);
        int b = any.body().length();
        int p = (b - r - w) / 8;
        byte[] header = Arrays.copyOf(read(groups.get(0L), divideUp(HEADER_BYTES, p), p), HEADER_BYTES);
        if (header[0] != 2 || Block.identityOf(header, b + Block.CHECK_BITS, r, w) != any.identity()) {
            return Optional.empty();
        }
        int groupCount = ByteBuffer.wrap(header).getChar(1);
        // The length is the 6 bytes after M. M itself is not needed.
        long end = HEADER_BYTES + (ByteBuffer.wrap(header).getLong(3) & ((1L << 48) - 1));
        if (groupCount == 0 || end > (long) blocks.size() * p) {
            return Optional.empty();
        }
        int k = divideUp(end, (long) groupCount * p);
        ByteBuffer content = ByteBuffer.allocate(Math.multiplyExact(groupCount, k * p));
        for (long g = 0; g < groupCount; g++) {
            Map<Integer, int[]> group = groups.getOrDefault(g, Map.of());
            if (group.size() < k) {
                return Optional.empty();
            }
            content.put(read(group, k, p));
        }
        byte[] file = Arrays.copyOfRange(content.array(), HEADER_BYTES, (int) end);
        boolean matches = Arrays.equals(sha256(file), 0, 16, header, 11, HEADER_BYTES);
        return matches ? Optional.of(file) : Optional.empty();
    }

    /** The payloads of {@code p} bytes at a group's first {@code count} places. */
    private static byte[] read(Map<Integer, int[]> group, int count, int p) {
        int[] known = group.keySet().stream().mapToInt(Integer::intValue).toArray();
        int[] denominators = null; // They take quadratic time, so they wait for a missing place.
        ByteBuffer bytes = ByteBuffer.allocate(count * p);
        for (int place = 0; place < count; place++) {
            int[] pairs = group.get(place);
            if (pairs == null) {
                if (denominators == null) {
                    denominators =
                            Arrays.stream(known).map(x -> logProduct(x, known)).toArray();
                }
                // Lagrange's formula, in logarithms.
                pairs = new int[p / 2];
                int numerator = logProduct(place, known);
                for (int i = 0; i < known.length; i++) {
                    int factor = numerator - LOG[place ^ known[i]] - denominators[i];
                    int[] values = group.get(known[i]);
                    for (int j = 0; j < pairs.length; j++) {
                        pairs[j] ^= values[j] == 0 ? 0 : EXP[Math.floorMod(factor + LOG[values[j]], ORDER)];
                    }
                }
            }
            for (int pair : pairs) {
                bytes.putChar((char) pair);
            }
        }
        return bytes.array();
    }

    /** The logarithm of the product of {@code x - y} over all places {@code y} other than x. */
    private static int logProduct(int x, int[] places) {
        long sum = 0;
        for (int y : places) {
            sum += x == y ? 0 : LOG[x ^ y];
        }
        return (int) (sum % ORDER);
    }

    private static int divideUp(long dividend, long divisor) {
        return Math.toIntExact((dividend + divisor - 1) / divisor);
    }

    private static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }
}
