package dev.deuce.simulator.cli.heaps;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The help of {@code heaps}, and the mistakes in its options, in Russian. */
public final class RussianUsage {
    private RussianUsage() {}

    /** Looks at the words themselves, because help and mistakes come before the options have been read. */
    public static boolean isAskedFor(String... args) {
        return String.join(" ", args).matches("(?is)heaps .*--lang[ =]ru( .*)?");
    }

    /** Translates the help. */
    public static void applyTo(CommandLine deuce) {
        String name = RussianUsage.class.getPackageName() + ".heaps-ru";
        deuce.getSubcommands()
                .forEach((ignored, heaps) -> heaps.setResourceBundle(ResourceBundle.getBundle(name, Locale.ROOT)));
    }

    /** Returns the lines that explain a mistake. */
    public static List<String> explain(ParameterException e) {
        return List.of("deuce: " + cause(e), "Справка: deuce heaps --lang ru --help");
    }

    private static String cause(ParameterException e) {
        if (e instanceof MissingParameterException missing) {
            return "нужно указать "
                    + missing.getMissing().stream().map(RussianUsage::form).collect(Collectors.joining(", "));
        }
        if (e instanceof UnmatchedArgumentException unmatched) {
            return "непонятный аргумент «" + unmatched.getUnmatched().get(0)
                    + "»; правило со знаком * или с пробелами берите в кавычки, а перед каждым ходом и вопросом повторяйте --move или --ask";
        }
        if (e instanceof OverwrittenOptionException twice) {
            return form(twice.getOverwritten()) + " указывается только один раз";
        }
        return e.getArgSpec() == null
                ? "не удаётся прочитать параметры: " + e.getMessage()
                : "значение «" + e.getValue() + "» не подходит для " + form(e.getArgSpec());
    }

    private static String form(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + (option.arity().max() == 0 ? "" : "=" + option.paramLabel())
                : argument.paramLabel();
    }
}
