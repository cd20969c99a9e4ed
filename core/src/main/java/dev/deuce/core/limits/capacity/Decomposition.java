package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.graph.Components;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A channel cut into the parts that are solved separately.
 *
 * @param recurrent the components in which play can stay, by their numbers in {@code components}
 */
public record Decomposition(Channel channel, Components components, Map<Integer, RecurrentComponent> recurrent) {
    public static Decomposition of(Channel channel) {
        Components components = new Components(channel);
        Map<Integer, RecurrentComponent> recurrent = new TreeMap<>();
        for (int number = 0; number < components.count(); number++) {
            if (components.get(number).hasCycle()) {
                recurrent.put(number, new RecurrentComponent(components.get(number)));
            }
        }
        return new Decomposition(channel, components, Collections.unmodifiableMap(recurrent));
    }
}
