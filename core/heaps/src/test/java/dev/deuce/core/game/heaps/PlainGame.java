package dev.deuce.core.game.heaps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Random rules, each as text for the solver and as plain Java for a recursive any/all solver that shares no code with it. */
record PlainGame(
        List<Kind> kinds, Goal end, long overshoot, HeapGame.NoRepeat noRepeat, long stock, List<Long> otherHeaps) {
    record Kind(String text, boolean once, Function<List<Long>, Stream<List<Long>>> results) {
        String rule() {
            return (once ? "once " : "") + text;
        }
    }

    record Goal(String text, Predicate<List<Long>> test) {}

    /** @param kinds the numbers of the kinds of move made so far */
    record State(List<Long> heaps, List<Integer> kinds) {}

    static PlainGame random(long seed, boolean finite) {
        Random random = new Random(seed);
        int heaps = 1 + random.nextInt(3);
        List<Kind> kinds = new ArrayList<>(kinds(heaps, 1 + random.nextInt(3)));
        Collections.shuffle(kinds, random);
        long n = 8L + random.nextInt(20);
        List<Goal> goals = List.of(
                new Goal("sum>=" + n, h -> sum(h) >= n),
                new Goal("sum==" + n + " or min==0", h -> sum(h) == n || h.contains(0L)),
                new Goal("not max<" + n, h -> Collections.max(h) >= n),
                new Goal(
                        "product>" + 3 * n + " and a%2==0",
                        h -> h.stream().reduce(1L, (x, y) -> x * y) > 3 * n && h.get(0) % 2 == 0),
                new Goal("sum<=" + n / 3, h -> sum(h) <= n / 3));
        return new PlainGame(
                kinds.stream()
                        .limit(1 + random.nextInt(heaps == 1 ? 4 : 3))
                        .map(kind -> new Kind(kind.text(), random.nextInt(6) == 0, kind.results()))
                        .toList(),
                goals.get(random.nextInt(goals.size())),
                random.nextInt(3) == 0 ? n + 6 : 100_000,
                List.of(HeapGame.NoRepeat.values()).get(Math.max(0, random.nextInt(5) - 2)),
                finite || random.nextInt(4) == 0 ? n + random.nextInt(12) : Long.MAX_VALUE,
                random.longs(heaps - 1, 1, 4).boxed().toList());
    }

    HeapGame game() {
        return HeapGame.of(kinds.stream().map(kind -> Move.parse(kind.rule())).toList(), Condition.parse(end.text()))
                .withOvershoot(Condition.parse("sum>" + overshoot))
                .withNoRepeat(noRepeat)
                .withStock(stock);
    }

    Starts starts() {
        return Starts.parse(otherHeaps.stream().map(heap -> heap + ",").collect(Collectors.joining()) + "S");
    }

    State start(long s) {
        return new State(Stream.concat(otherHeaps.stream(), Stream.of(s)).toList(), List.of());
    }

    boolean overshot(State state) {
        return sum(state.heaps()) > overshoot;
    }

    boolean over(State state) {
        return overshot(state) || end.test().test(state.heaps());
    }

    List<State> moves(State state) {
        List<State> moves = new ArrayList<>();
        int back = state.kinds().size() - (noRepeat == HeapGame.NoRepeat.OWN ? 2 : 1);
        int barred = noRepeat == HeapGame.NoRepeat.NONE || back < 0
                ? -1
                : state.kinds().get(back);
        for (int number = 0; number < kinds.size() && !over(state); number++) {
            Kind kind = kinds.get(number);
            if (number != barred && !(kind.once() && state.kinds().contains(number))) {
                List<Integer> made =
                        Stream.concat(state.kinds().stream(), Stream.of(number)).toList();
                kind.results()
                        .apply(state.heaps())
                        .filter(heaps -> Collections.min(heaps) >= 0)
                        .filter(heaps -> kind.text().equals("pass") || !heaps.equals(state.heaps()))
                        .filter(heaps -> sum(heaps) <= stock || sum(heaps) <= sum(state.heaps()))
                        .forEach(heaps -> moves.add(new State(heaps, made)));
            }
        }
        return moves;
    }

    boolean wins(State state, int plies) {
        return plies >= 0
                && (overshot(state) || (plies > 0 && moves(state).stream().anyMatch(next -> loses(next, plies - 1))));
    }

    boolean loses(State state, int plies) {
        return plies >= 0 && !overshot(state) && moves(state).stream().allMatch(next -> wins(next, plies - 1));
    }

    /** The same game with an overshoot that players are often forced into. */
    PlainGame overshootingSoon() {
        return new PlainGame(kinds, end, Math.min(overshoot, stock - 4), noRepeat, stock, otherHeaps);
    }

    /** Tells whether a player wins with so many moves of their own, and whether the other may still move after those. */
    boolean winsWithin(State state, boolean toMove, int ownMoves, boolean lastReply) {
        List<State> next = moves(state);
        if (next.isEmpty()) {
            return overshot(state) == toMove;
        }
        if (toMove) {
            return ownMoves > 0 && next.stream().anyMatch(after -> winsWithin(after, false, ownMoves - 1, lastReply));
        }
        return (ownMoves > 0 || lastReply)
                && next.stream().allMatch(after -> winsWithin(after, true, ownMoves, lastReply));
    }

    private static List<Kind> kinds(int heaps, long n) {
        List<Kind> kinds = new ArrayList<>(List.of(
                onOne("+" + n, (x, y) -> LongStream.of(x + n)),
                onOne("+1", (x, y) -> LongStream.of(x + 1)),
                onOne("-" + n, (x, y) -> LongStream.of(x - n)),
                onOne("*2", (x, y) -> LongStream.of(2 * x)),
                onOne("x*3-2", (x, y) -> LongStream.of(3 * x - 2)),
                onOne("x/2 if x%2==0", (x, y) -> x % 2 == 0 ? LongStream.of(x / 2) : LongStream.empty()),
                onOne("ceil(2*x/3)", (x, y) -> LongStream.of((2 * x + 2) / 3)),
                onOne("x+k for k=0..2 if k<x", (x, y) -> LongStream.range(x, x + Math.min(3, x))),
                new Kind("pass", false, Stream::of),
                new Kind(
                        List.of("a-1", "b-1", "c-1").subList(0, heaps).toString(),
                        false,
                        all -> Stream.of(all.stream().map(heap -> heap - 1).toList()))));
        if (heaps == 2) {
            kinds.add(onOne("x+y if x<=y", (x, y) -> x <= y ? LongStream.of(x + y) : LongStream.empty()));
        }
        return kinds;
    }

    private static Kind onOne(String text, BiFunction<Long, Long, LongStream> sizes) {
        return new Kind(
                text,
                false,
                heaps -> IntStream.range(0, heaps.size())
                        .boxed()
                        .flatMap(i -> sizes.apply(heaps.get(i), sum(heaps) - heaps.get(i))
                                .mapToObj(size -> {
                                    List<Long> after = new ArrayList<>(heaps);
                                    after.set(i, size);
                                    return after;
                                })));
    }

    private static long sum(List<Long> heaps) {
        return heaps.stream().mapToLong(Long::longValue).sum();
    }
}
