package dev.deuce.core.game.heaps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.exam.Strategy;
import dev.deuce.core.game.heaps.expression.Operator;
import dev.deuce.core.game.heaps.expression.Scope;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class HeapGameProperties {
    private static final Range RANGE = Range.of("S", 0, 16);

    @Property(tries = 200)
    @Tag("slow")
    void boundedQuestionsAgreeWithPlainRecursionEvenInEndlessGames(@ForAll long seed) {
        checkSets(PlainGame.random(seed, false), true);
    }

    @Property(tries = 200)
    void wholeSolutionsAgreeWithPlainRecursion(@ForAll long seed) {
        checkSets(PlainGame.random(seed, true), false);
    }

    /** The oracle counts the winner's moves as it plays, and knows nothing of plies. */
    @Property(tries = 200)
    @Tag("slow")
    void bothCountsAgreeWithBruteForce(@ForAll long seed) {
        PlainGame plain = PlainGame.random(seed, true).overshootingSoon();
        List<Long> running = LongStream.rangeClosed(0, 16)
                .filter(s -> !plain.over(plain.start(s)))
                .boxed()
                .toList();
        Assume.that(!running.isEmpty());
        for (Count count : Count.values()) {
            for (String name : List.of("W1", "W2", "L0", "L1", "L2")) {
                int moves = name.charAt(1) - '0';
                boolean first = name.startsWith("W");
                boolean lastReply = count == Count.OWN_MOVES;
                Question question =
                        Question.all(Question.parse("all " + name).set().counting(count));
                Survey survey = Survey.of(plain.game(), plain.starts().with(RANGE), List.of(question));
                assertThat(survey.answer(question).starts())
                        .as("%s by %s of %s", name, count, plain)
                        .isEqualTo(running.stream()
                                .filter(s -> plain.winsWithin(plain.start(s), first, moves, lastReply)
                                        && (moves == 0
                                                || !plain.winsWithin(plain.start(s), first, moves - 1, lastReply)))
                                .map(List::of)
                                .toList());
            }
        }
    }

    @Property(tries = 500)
    void rootsAreExact(
            @ForAll @LongRange(min = 2, max = 3_037_000_498L) long root,
            @ForAll @IntRange(min = -1, max = 1) int offset) {
        Scope heap = new Scope(1);
        heap.setHeaps(root * root + offset, 0, 0);
        Predicate<String> holds = text -> Condition.parse(text).truth.term.value(heap) == 1;

        assertThat(holds.test("sqrt(x)>" + root)).isEqualTo(offset > 0);
        assertThat(holds.test("sqrt(x)==" + root)).isEqualTo(offset == 0);
        assertThat(holds.test("-" + root + "<sqrt(x)<" + root)).isEqualTo(offset < 0);
        assertThat(holds.test("floor(sqrt(x))==" + (offset < 0 ? root - 1 : root)))
                .isTrue();
        assertThat(holds.test("ceil(sqrt(x))==" + (offset > 0 ? root + 1 : root)))
                .isTrue();
    }

    @Property(tries = 400)
    void theExplainedStrategyWinsInTimeAgainstEveryReply(@ForAll long seed) {
        PlainGame plain = PlainGame.random(seed, true);
        long s = 1L + Math.floorMod(seed, 12);
        Assume.that(!plain.over(plain.start(s)));
        Position start = plain.game().solve(plain.starts(), List.of(s));
        Value value = start.value().orElseThrow();
        List<Strategy.Step> steps = Strategy.of(start).steps();
        if (value.result() == Result.DRAW) {
            assertThat(steps).isEmpty();
            assertThat(plain.wins(plain.start(s), 5) || plain.loses(plain.start(s), 4))
                    .isFalse();
        } else {
            Assume.that(value.plies() <= 9);
            play(plain, plain.start(s), steps, -1, value.result() == Result.WIN, value.plies());
        }
    }

    @Property(tries = 3000)
    void arbitraryTextParsesOrIsRefusedWithAMessage(@ForAll("rules") String text) {
        for (Function<String, ?> parser : List.<Function<String, ?>>of(
                Move::parse, Condition::parse, Starts::parse, Question::parse, Range::parse)) {
            try {
                String printed = parser.apply(text).toString();
                assertThat(parser.apply(printed))
                        .as("what %s is printed as reads back", text)
                        .hasToString(printed);
            } catch (IllegalArgumentException e) {
                assertThat(e).isExactlyInstanceOf(IllegalArgumentException.class);
                assertThat(e.getMessage())
                        .hasSizeLessThan(1500)
                        .matches("(?s)cannot read .*\\^\nFor example: .*|the range .*");
            }
        }
    }

    @Provide
    Arbitrary<String> rules() {
        Arbitrary<String> pieces = Arbitraries.of(
                "( ) [ ] , + - * / % ^ >= < = ! & | .. x y a S k K sum max min ceil sqrt if for once pass all W L 0 1 7 99999999999999999999"
                        .split(" "));
        return Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(40),
                pieces.list().ofMaxSize(9).map(words -> String.join(" ", words)),
                Arbitraries.of("(", "-", "not ", "ceil(", "x^", "x+", "!(", "all !", "1<")
                        .flatMap(opening -> Arbitraries.integers()
                                .between(1, 3000)
                                .map(depth -> opening.repeat(depth) + "x" + ")".repeat(depth))));
    }

    /** A rule that is made in Java is printed in the notation, and must mean the same when it is read. */
    @Property(tries = 200)
    void aPrintedRuleIsTheSameRule(@ForAll long seed) {
        Move move = Move.to(
                expression(new Random(seed), 3).with(Operator.PLUS, Expr.X).with(Operator.DISTANCE, Expr.of(0)));
        HeapGame made = HeapGame.of(List.of(move), Expr.SUM.atLeast(7).or(Expr.SUM.atMost(4)));
        HeapGame read = HeapGame.of(List.of(Move.parse(move.toString())), Condition.parse("sum>=7 or sum<=4"));
        assertThat(read.solve(5).moves())
                .as("%s", move)
                .hasToString(made.solve(5).moves().toString());
    }

    private static Expr expression(Random random, int depth) {
        if (depth == 0) {
            return random.nextBoolean() ? Expr.X : Expr.of(random.nextInt(9) - 4);
        }
        Expr left = expression(random, depth - 1);
        Expr right = expression(random, depth - 1);
        return List.of(
                        left.with(Operator.PLUS, right),
                        left.with(Operator.MINUS, right),
                        left.with(Operator.TIMES, right),
                        left.dividedBy(3),
                        left.with(Operator.SMALLER, right))
                .get(random.nextInt(5));
    }

    private static void checkSets(PlainGame plain, boolean bounded) {
        checkSets(plain, bounded, 1, set -> set);
        checkSets(plain, bounded, 0, set -> set.counting(Count.PLIES));
    }

    /** @param last how many plies the loser may add after the winner's last move */
    private static void checkSets(PlainGame plain, boolean bounded, int last, UnaryOperator<StartSet> counting) {
        Map<String, Predicate<PlainGame.State>> sets = new HashMap<>();
        for (int n = 0; n <= 2; n++) {
            int plies = 2 * n + last;
            sets.put("L" + n, state -> plain.loses(state, plies) && !plain.loses(state, plies - 2));
            sets.put("W" + (n + 1), state -> plain.wins(state, plies + 1) && !plain.wins(state, plies - 1));
        }
        sets.put("overshoot", state -> plain.moves(state).stream().anyMatch(plain::overshot));
        sets.put(
                "blunder",
                state -> plain.moves(state).stream().anyMatch(next -> !plain.over(next) && plain.wins(next, 1)));
        sets.put(
                "!W1&blunder|L1",
                state -> (!sets.get("W1").test(state) && sets.get("blunder").test(state))
                        || sets.get("L1").test(state));
        List<Long> running = LongStream.rangeClosed(0, 16)
                .filter(s -> !plain.over(plain.start(s)))
                .boxed()
                .toList();
        Assume.that(!running.isEmpty());
        Starts starts = plain.starts().with(RANGE);
        Survey whole = bounded ? null : Survey.of(plain.game(), starts);
        sets.forEach((name, test) -> {
            Question question =
                    Question.all(counting.apply(Question.parse("all " + name).set()));
            Survey survey = bounded ? Survey.of(plain.game(), starts, List.of(question)) : whole;
            assertThat(survey.answer(question).starts())
                    .as("%s of %s", name, plain)
                    .isEqualTo(running.stream()
                            .filter(s -> test.test(plain.start(s)))
                            .map(List::of)
                            .toList());
        });
    }

    /** Follows the tree under a step by the plain rules. */
    private static void play(
            PlainGame plain, PlainGame.State state, List<Strategy.Step> steps, int at, boolean winner, int plies) {
        List<PlainGame.State> legal = plain.moves(state);
        if (legal.isEmpty()) {
            assertThat(plain.overshot(state)).isEqualTo(winner);
            return;
        }
        assertThat(plies).isPositive();
        List<Integer> branches =
                branches(steps, at < 0 ? at : steps.get(at).continuesAt().orElse(at));
        int followed = 0;
        for (PlainGame.State next : legal) {
            String rule =
                    plain.kinds().get(next.kinds().get(next.kinds().size() - 1)).rule();
            // Two kinds of move to one position are one branch.
            Optional<Integer> branch = branches.stream()
                    .filter(i -> steps.get(i).position().heaps().equals(next.heaps()))
                    .max(Comparator.comparing(i -> steps.get(i)
                            .position()
                            .lastMove()
                            .orElseThrow()
                            .toString()
                            .equals(rule)));
            boolean chosen = branch.isPresent()
                    && steps.get(branch.get())
                            .position()
                            .lastMove()
                            .orElseThrow()
                            .toString()
                            .equals(rule);
            if (!winner || chosen) {
                play(plain, next, steps, branch.orElseThrow(), !winner, plies - 1);
                followed++;
            }
        }
        assertThat(followed).isPositive();
        assertThat(branches.size()).isLessThanOrEqualTo(winner ? 1 : legal.size());
    }

    private static List<Integer> branches(List<Strategy.Step> steps, int at) {
        int ply = at < 0 ? 0 : steps.get(at).ply();
        return IntStream.range(at + 1, steps.size())
                .takeWhile(i -> steps.get(i).ply() > ply)
                .filter(i -> steps.get(i).ply() == ply + 1)
                .boxed()
                .toList();
    }
}
