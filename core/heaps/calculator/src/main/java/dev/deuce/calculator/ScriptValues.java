package dev.deuce.calculator;

import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Turns maps, lists and phrases into the values of JavaScript. */
final class ScriptValues {
    private ScriptValues() {}

    static @Nullable JSObject of(@Nullable Object value, Language language) {
        if (value instanceof Map<?, ?> map) {
            JSMapLike<@Nullable JSObject> object = JSObjects.create();
            map.forEach((key, item) -> object.set(String.valueOf(key), of(item, language)));
            return object;
        }
        if (value instanceof Iterable<?> items) {
            JSArray<@Nullable JSObject> array = new JSArray<>();
            items.forEach(item -> array.push(of(item, language)));
            return array;
        }
        if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), language);
        }
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        if (value instanceof Boolean truth) {
            return JSBoolean.valueOf(truth);
        }
        return value == null
                ? null
                : JSString.valueOf(value instanceof Phrase phrase ? phrase.in(language) : value.toString());
    }

    /** JavaScript's numbers are exact only up to 2^53. */
    static List<String> texts(List<Long> numbers) {
        return numbers.stream().map(String::valueOf).toList();
    }
}
