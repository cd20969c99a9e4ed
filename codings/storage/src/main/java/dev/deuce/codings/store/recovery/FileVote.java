package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.format.BlockPool;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds files by the agreement of different blocks on a key. A damaged read has a random key and stays alone with it, so the oldest
 * keys are forgotten. Memory therefore does not grow with the reads, and neither does the chance of a false agreement.
 */
final class FileVote {
    /** So many different blocks do not share a key by chance. */
    private static final int BLOCKS_OF_A_FILE = 4;

    /** So many parity bits rarely hold by chance. */
    private static final int TELLING_PARITY = 8;

    /** Among more keys than this, a header is sought only under those that are likely. */
    private static final int FEW_KEYS = 2000;

    private final Setting setting;
    private final int mostKeys;
    private final Map<Long, List<Reading>> recent = new LinkedHashMap<>(16, 0.75f, true);
    // A tiny file may have lost all but one block, so keys that are likely for other reasons are not forgotten.
    private final Map<Long, List<Reading>> spared = new LinkedHashMap<>();

    FileVote(Setting setting, int mostKeys) {
        this.setting = setting;
        this.mostKeys = mostKeys;
    }

    /** Returns the blocks that agree with this one, once they are enough for a file, and until then none. */
    List<Reading> add(Reading reading) {
        Map<Long, List<Reading>> holder = spared.containsKey(reading.key()) ? spared : recent;
        List<Reading> agreeing = holder.computeIfAbsent(reading.key(), key -> new ArrayList<>(1));
        if (agreeing.stream().noneMatch(other -> other.bits().equals(reading.bits()))) {
            agreeing.add(reading);
        }
        if (agreeing.size() == BLOCKS_OF_A_FILE) {
            holder.remove(reading.key());
            return agreeing;
        }
        if (recent.size() > mostKeys) {
            List<Reading> oldest = recent.values().iterator().next();
            recent.remove(oldest.get(0).key());
            if (isWanted(oldest.get(0)) || holdsExpectedParity(oldest.get(0))) {
                spared.put(oldest.get(0).key(), oldest);
            }
        }
        return List.of();
    }

    /** Returns the blocks that are too few to agree, but hold a header or very likely belong to the wanted file. */
    List<List<Reading>> tinyFiles() {
        return Stream.concat(spared.values().stream(), recent.values().stream()).toList().parallelStream()
                .filter(blocks -> {
                    boolean wanted = isWanted(blocks.get(0));
                    boolean likely = blocks.size() > 1 || holdsExpectedParity(blocks.get(0));
                    return (wanted && likely)
                            || ((wanted || likely || recent.size() <= FEW_KEYS) && holdHeader(blocks));
                })
                .toList();
    }

    private boolean isWanted(Reading reading) {
        return setting.wanted().filter(reading::hasId).isPresent();
    }

    private boolean holdsExpectedParity(Reading reading) {
        int repairBits = setting.expectedRepairBits(reading.bits().length());
        return repairBits >= TELLING_PARITY
                && reading instanceof Reading.OfFormat2 current
                && current.frame().holdsParity(repairBits);
    }

    private static boolean holdHeader(List<Reading> blocks) {
        BlockPool pool = blocks.get(0).emptyPool();
        blocks.forEach(block -> block.addTo(pool));
        return pool.file().summary().isPresent();
    }
}
