package dev.deuce.bench;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Seeded families of channels on which a change of plan is dear. A channel has rooms, which are small random channels that
 * favour A or B in turn, and from each room a corridor of silent states leads to the next.
 */
enum RoomChannels {
    LONG_CORRIDORS(2, 2, 300, true),
    RINGS_OF_ROOMS(6, 3, 60, true),
    NEARLY_SEPARATE_PARTS(2, 8, 3, true),
    ONE_WAY_DOORS(4, 3, 100, false);

    private static final List<String> MOVES = List.of("0", "1", "2");

    private final int mostRooms;
    private final int mostRoomStates;
    private final int longestCorridor;
    private final boolean ring;

    RoomChannels(int mostRooms, int mostRoomStates, int longestCorridor, boolean ring) {
        this.mostRooms = mostRooms;
        this.mostRoomStates = mostRoomStates;
        this.longestCorridor = longestCorridor;
        this.ring = ring;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    Channel draw(Random random) {
        int rooms = 2 + random.nextInt(mostRooms - 1);
        List<int[]> tables = new ArrayList<>();
        for (int room = 0; room < rooms; room++) {
            int first = tables.size();
            int size = 1 + random.nextInt(mostRoomStates);
            // The chance that the side which a room does not favour may play another move than 0.
            double openness = random.nextBoolean() ? 0 : 0.7 * random.nextDouble();
            for (int state = 0; state < size; state++) {
                int[] table = new int[9];
                for (int pair = 0; pair < 9; pair++) {
                    int otherMove = room % 2 == 0 ? pair % 3 : pair / 3;
                    boolean allowed = random.nextDouble() < (otherMove == 0 ? 0.9 : openness);
                    table[pair] = allowed ? first + random.nextInt(size) : Channel.FORBIDDEN;
                }
                table[0] = first + (state + 1) % size;
                tables.add(table);
            }
            boolean last = room == rooms - 1;
            if (ring || !last) {
                int corridor = random.nextInt(longestCorridor + 1);
                int[] door = tables.get(first + random.nextInt(size));
                int pair = 1 + random.nextInt(8);
                for (int step = 0; step < corridor; step++) {
                    door[pair] = tables.size();
                    door = IntStream.range(0, 9).map(any -> Channel.FORBIDDEN).toArray();
                    pair = 0;
                    tables.add(door);
                }
                door[pair] = last ? 0 : tables.size();
            }
        }
        return channel(tables);
    }

    private Channel channel(List<int[]> tables) {
        List<String> states =
                IntStream.range(0, tables.size()).mapToObj(Integer::toString).toList();
        ChannelBuilder builder = Channel.builder(label(), MOVES, MOVES, states);
        for (int entry = 0; entry < 9 * tables.size(); entry++) {
            int next = tables.get(entry / 9)[entry % 9];
            if (next != Channel.FORBIDDEN) {
                builder.allow(states.get(entry / 9), MOVES.get(entry % 9 / 3), MOVES.get(entry % 3), states.get(next));
            }
        }
        return builder.build();
    }
}
