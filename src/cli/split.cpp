#include "cli/split.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cctype>
#include <filesystem>

#include "base/fault.h"
#include "base/paths.h"
#include "base/suggest.h"

namespace mazebook {
namespace {

namespace options = boost::program_options;

// "--seed=7" gives "seed".
std::string bare_name(const std::string& word) {
    const std::string name = word.substr(0, word.find('='));
    return name.substr(std::min(name.find_first_not_of('-'), name.size()));
}

const Flag* flag_named(const std::string& word) {
    const std::string name = bare_name(word);
    const auto* found = std::ranges::find_if(kAllFlags, [&](const Flag& flag) {
        return flag.name == name || std::string(1, flag.letter) == name;
    });
    return found == kAllFlags.end() ? nullptr : found;
}

[[noreturn]] void refuse_unknown_flag(const std::string& word) {
    const std::string typed = "--" + bare_name(word);
    std::vector<std::string> names;
    names.reserve(kAllFlags.size());
    for (const Flag& flag : kAllFlags) names.push_back(fmt::format("--{}", flag.name));
    const auto longer =
        std::ranges::find_if(names, [&](const auto& name) { return name.starts_with(typed); });
    const bool cut_short = longer != names.end() && typed.size() > 2;
    throw Refusal({}, fmt::format("there is no flag \"{}\"", word.substr(0, word.find('='))),
                  did_you_mean(cut_short ? *longer : typed, names) +
                      "`mazebook --help` lists the flags. A config's setting is changed like this: "
                      "--set paper=a5");
}

[[noreturn]] void refuse_value(const Flag& flag) {
    if (flag.value.empty()) {
        throw Refusal({}, fmt::format("--{} takes no value", flag.name), "Write the flag on its own.");
    }
    throw Refusal({}, fmt::format("--{} needs a value", flag.name),
                  fmt::format("Write it like this: --{} {}", flag.name, flag.example));
}

// Boost would read -output as -o with the value "utput", and a word processor's dash as a config's name.
void check_dashes(const std::vector<std::string>& words) {
    bool is_value = false;
    for (const std::string& word : words) {
        if (word == "--") return;
        std::error_code ignored;
        if (!is_value && (word.starts_with("–") || word.starts_with("—")) &&
            !std::filesystem::exists(path_of(word), ignored)) {
            throw Refusal({}, fmt::format("\"{}\" starts with a long dash", word),
                          "Type the flag again with plain hyphens, as in --seed or -o.");
        }
        const Flag* flag = word.starts_with('-') ? flag_named(word) : nullptr;
        if (flag != nullptr && !word.starts_with("--") && bare_name(word) == flag->name)
            refuse_unknown_flag(word);
        is_value = flag != nullptr && !flag->value.empty() && word.find('=') == std::string::npos;
    }
}

std::vector<options::option> parse_with_boost(const std::vector<std::string>& words) {
    options::options_description description;
    for (const Flag& flag : kAllFlags) {
        std::string names(flag.name);
        if (flag.letter != 0) names += {',', flag.letter};
        if (flag.value.empty()) {
            description.add_options()(names.c_str(), "");
        } else {
            description.add_options()(names.c_str(), options::value<std::string>(), "");
        }
    }
    // With guessing, a flag added later could change what an abbreviation in somebody's script means.
    const int style = options::command_line_style::unix_style & ~options::command_line_style::allow_guessing;
    try {
        return options::command_line_parser(words)
            .options(description)
            .style(style)
            .allow_unregistered()
            .run()
            .options;
    } catch (const options::error_with_option_name& error) {
        if (const Flag* flag = flag_named(error.get_option_name())) refuse_value(*flag);
        refuse_unknown_flag(error.get_option_name());
    }
}

std::string value_of(const Flag& flag, const options::option& option) {
    if (flag.value.empty()) return {};
    std::string value = option.value.at(0);
    const bool own_word = option.original_tokens.size() > 1;
    if (!own_word && value.starts_with('=') && !option.original_tokens.at(0).starts_with("--")) {
        value.erase(0, 1);  // -o=friday.pdf
    }
    // Boost takes the next flag as a forgotten value. A negative number is no flag.
    const bool is_flag =
        own_word && value.starts_with('-') && std::isdigit(static_cast<unsigned char>(value[1])) == 0;
    if (value.empty() || is_flag) refuse_value(flag);
    return value;
}

}  // namespace

SplitWords split_words(const std::vector<std::string>& words) {
    check_dashes(words);
    SplitWords split;
    for (const options::option& option : parse_with_boost(words)) {
        if (option.position_key >= 0) {
            split.operands.push_back(option.original_tokens.at(0));
            continue;
        }
        const Flag* flag = option.unregistered ? nullptr : flag_named(option.string_key);
        if (flag == nullptr) refuse_unknown_flag(option.original_tokens.at(0));
        split.flags.push_back({flag, value_of(*flag, option)});
    }
    return split;
}

}  // namespace mazebook
