package judge_runtime;

import java.util.AbstractMap;
import java.util.Objects;

/** LeetCode gives every solution a class like this. A solution's own Pair hides it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    // The inherited one is the same for (a, b) and (b, a), and zero for all (a, a).
    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(getKey()) + Objects.hashCode(getValue());
    }
}
