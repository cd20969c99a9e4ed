package dev.deuce.codings.subdivision.play;

import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Delivers one stage of posts both ways, in two nested exchanges. In the first each side asks, block by block, for as many
 * parities as it has found to determine the bits that it lacks. The second brings those, and the filling. So a bit costs
 * about nothing where the peer knows it, although its sender cannot tell where that is.
 */
final class Delivery implements Phase {
    /** A receiver that tries so many matrices in vain asks for the bits themselves. */
    private static final int MOST_TRIES = 40;

    /** What this side asks for one of the peer's blocks. There is no solver if that is the bits themselves. */
    private record Request(PostedBits.Block block, int value, Optional<BandMatrix.Solver> solver) {
        int answerBits() {
            return block.answerTo(value);
        }
    }

    private final BatchedExchange outer;
    private final List<PostedBits.Block> ownBlocks;
    private final List<Request> requests;
    private final Bits filling;
    private final int peerFillingBits;
    private BatchedExchange running;
    private boolean answering;

    Delivery(BatchedExchange outer, PostedBits own, PostedBits peer, Bits filling, int peerFillingBits) {
        this.outer = outer;
        this.filling = filling;
        this.peerFillingBits = peerFillingBits;
        ownBlocks = own.blocks();
        requests = peer.blocks().stream().map(Delivery::request).toList();
        Bits asked = Bits.join(requests.stream()
                .map(request -> Bits.ofNumber(request.value(), request.block().requestBits()))
                .toArray(Bits[]::new));
        running = nested(
                asked,
                ownBlocks.stream().mapToInt(PostedBits.Block::requestBits).sum());
    }

    @Override
    public int nextMove() {
        int move = running.nextMove();
        if (move != OVER || answering) {
            return move;
        }
        answering = true;
        running = nested(
                answers(received()),
                peerFillingBits
                        + requests.stream().mapToInt(Request::answerBits).sum());
        return running.nextMove();
    }

    @Override
    public void hear(int signal) {
        running.hear(signal);
    }

    Bits peerFilling() {
        return received().slice(0, peerFillingBits);
    }

    /** Returns all the bits that the peer posted. */
    Bits peerBits() {
        Bits answers = received();
        List<Bits> blocks = new ArrayList<>();
        int next = peerFillingBits;
        for (Request request : requests) {
            Bits answer = answers.slice(next, next + request.answerBits());
            next += answer.length();
            blocks.add(request.solver()
                    .map(solver -> solver.solve(request.block().values(), answer))
                    .orElse(answer));
        }
        return Bits.join(blocks.toArray(Bits[]::new));
    }

    private Bits answers(Bits asked) {
        List<Bits> parts = new ArrayList<>(List.of(filling));
        int next = 0;
        for (PostedBits.Block block : ownBlocks) {
            int rows = block.answerTo((int) asked.number(next, block.requestBits()));
            next += block.requestBits();
            Bits values = block.values();
            parts.add(rows == values.length() ? values : new BandMatrix(rows, values.length()).parities(values));
        }
        return Bits.join(parts.toArray(Bits[]::new));
    }

    private static Request request(PostedBits.Block block) {
        int length = block.values().length();
        int first = Math.max(0, block.unknown().cardinality() - block.fewest());
        for (int value = first;
                value < Math.min(first + MOST_TRIES, block.plainRequest()) && block.answerTo(value) < length;
                value++) {
            Optional<BandMatrix.Solver> solver =
                    new BandMatrix(block.answerTo(value), length).solverFor(block.unknown());
            if (solver.isPresent()) {
                return new Request(block, value, solver);
            }
        }
        return new Request(block, block.plainRequest(), Optional.empty());
    }

    /** Trees are fastest on uniform bits, which requests and plain posts are not. */
    private BatchedExchange nested(Bits message, int peerLength) {
        return outer.nested(Whitening.STANDARD.apply(outer.side, message), peerLength);
    }

    private Bits received() {
        return Whitening.STANDARD.apply(outer.side.peer(), running.received());
    }
}
