package dev.deuce.codings.store.recovery;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The files that the reads are known to hold. Many threads may ask for a key, while none adds. */
final class KnownFiles {
    private final Optional<String> wanted;
    private final Map<Long, KnownFile> byKey = new LinkedHashMap<>();

    KnownFiles(Optional<String> wanted) {
        this.wanted = wanted;
    }

    boolean knows(Reading block) {
        return byKey.containsKey(block.key());
    }

    /** Returns the file of a block, which becomes known by this. */
    KnownFile of(Reading block) {
        KnownFile file = byKey.get(block.key());
        return file != null ? file : byKey.computeIfAbsent(block.key(), key -> new KnownFile(block));
    }

    /** Lets a result of a search vote, and tells whether that makes a file known. */
    boolean vote(FileVote vote, Reading guess) {
        List<Reading> agreeing = knows(guess) ? List.of() : vote.add(guess);
        addRebuilt(agreeing);
        return !agreeing.isEmpty();
    }

    void addRebuilt(List<Reading> blocks) {
        blocks.forEach(block -> of(block).addRebuilt(block));
    }

    int count() {
        return byKey.size();
    }

    List<KnownFile> all() {
        return List.copyOf(byKey.values());
    }

    /** Returns the wanted file, or all if none was named. */
    List<KnownFile> needed() {
        return byKey.values().stream()
                .filter(file -> wanted.map(file::hasId).orElse(true))
                .toList();
    }

    /** Tells whether a needed file is known, and each passes a test of being done with. */
    boolean areDone(Predicate<KnownFile> done) {
        List<KnownFile> needed = needed();
        return !needed.isEmpty() && needed.stream().allMatch(done);
    }
}
