package org.kibitz.cli;

import java.util.Locale;
import java.util.StringJoiner;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;

/** {@code kibitz completion}: a script, made from the commands' options, for a shell's Tab key. */
final class CompletionCommand implements Command {
  private static final String SHELLS = "bash zsh fish";

  @Override
  public About about() {
    return new About(
        "completion",
        SHELLS.replace(' ', '|'),
        "Print a script with which a shell completes commands",
        "fish > ~/.config/fish/completions/kibitz.fish");
  }

  @Override
  public Options options(GameKinds kinds) {
    return new Options();
  }

  @Override
  public void run(Arguments arguments, Console console) {
    String script =
        switch (String.join(" ", arguments.words()).toLowerCase(Locale.ROOT)) {
          case "bash" -> bash(arguments.kinds());
          case "zsh" -> zsh(arguments.kinds());
          case "fish" -> fish(arguments.kinds());
          default -> throw new UsageException("name one of " + SHELLS.replace(" ", ", "));
        };
    script.lines().forEach(console::line);
  }

  private static String bash(GameKinds kinds) {
    var names = new StringJoiner(" ");
    var values = new StringBuilder();
    var options = new StringBuilder();
    for (Command command : Commands.all()) {
      String name = command.about().name();
      names.add(name);
      var flags = new StringJoiner(" ");
      for (Option option : Commands.options(command, kinds).getOptions()) {
        flags.add("--" + option.getLongOpt());
        String choices = ChoiceOption.choices(option);
        if (!choices.isEmpty()) {
          values.append(
              "    %s:--%s:*) words=%s ;;\n".formatted(name, option.getLongOpt(), quoted(choices)));
        }
      }
      options.append("    %s:*:-*) words='%s' ;;\n".formatted(name, flags));
    }
    return """
    _kibitz() {
      local now=${COMP_WORDS[COMP_CWORD]} words=
      case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]}:$now in
    %s%s    completion:completion:*) words='%s' ;;
      esac
      if [ "$COMP_CWORD" = 1 ]; then words='%s --help --version'; fi
      COMPREPLY=($(compgen -W "$words" -- "$now"))
    }
    complete -o default -F _kibitz kibitz
    """
        .formatted(values, options, SHELLS, names);
  }

  private static String zsh(GameKinds kinds) {
    var names = new StringBuilder();
    var cases = new StringBuilder();
    for (Command command : Commands.all()) {
      About about = command.about();
      names.append("    ").append(quoted(about.name() + ":" + about.summary())).append('\n');
      cases.append("    ").append(about.name()).append(") _arguments");
      for (Option option : Commands.options(command, kinds).getOptions()) {
        String choices = ChoiceOption.choices(option);
        String value = ":value:" + (choices.isEmpty() ? "_files" : "(" + choices + ")");
        String meaning = option.getDescription().replaceAll("[\\[\\]:]", "\\\\$0");
        String spec = "--" + option.getLongOpt() + "[" + meaning + "]";
        cases.append(" \\\n      ").append(quoted(option.hasArg() ? spec + value : spec));
      }
      String words =
          command instanceof CompletionCommand ? ":shell:(" + SHELLS + ")" : "*:file:_files";
      cases.append(' ').append(quoted(words)).append(" ;;\n");
    }
    return """
    #compdef kibitz
    _kibitz() {
      local -a commands=(
    %s  )
      if (( CURRENT == 2 )); then _describe command commands || _files; return; fi
      shift words; (( CURRENT-- ))
      case $words[1] in
    %s    *) _files ;;
      esac
    }
    if [[ $funcstack[1] == _kibitz ]]; then _kibitz "$@"; else compdef _kibitz kibitz; fi
    """
        .formatted(names, cases);
  }

  private static String fish(GameKinds kinds) {
    var script = new StringBuilder();
    String within = "complete -c kibitz -n '__fish_seen_subcommand_from %s'";
    for (Command command : Commands.all()) {
      About about = command.about();
      script.append("complete -c kibitz -n __fish_use_subcommand -a ").append(about.name());
      script.append(" -d ").append(quoted(about.summary())).append('\n');
      for (Option option : Commands.options(command, kinds).getOptions()) {
        String choices = ChoiceOption.choices(option);
        script.append(within.formatted(about.name())).append(" -l ").append(option.getLongOpt());
        script.append(
            !choices.isEmpty() ? " -x -a " + quoted(choices) : option.hasArg() ? " -r" : "");
        script.append(" -d ").append(quoted(option.getDescription())).append('\n');
      }
    }
    return script + within.formatted("completion") + " -f -a " + quoted(SHELLS);
  }

  /** As one word, in a way that all three shells read alike. */
  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
