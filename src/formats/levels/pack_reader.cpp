#include "formats/levels/pack_reader.hpp"

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

constexpr std::size_t most_strangers = 64;

std::string list_of_keys(const LevelFields& level, const KeyNames& names) {
    std::string keys;
    const auto add = [&keys](std::string_view key) { keys += (keys.empty() ? "" : ", ") + quote(key); };
    for (const LevelFields::Member& member : level.members) add(names.name_of(member.key));
    for (const LevelFields::Stranger& stranger : level.strangers) add(stranger.key);
    return keys.empty() ? "no keys" : "the keys " + keys;
}

}  // namespace

void LevelFields::fail_in_level(const InputError& error) const {
    const std::string level = name();
    fail({error.line(), error.column()},
         std::string(cause_of(error)) + (level.empty() ? "" : " (in the level " + quote(level) + ')'));
}

// A colon tells an object from C's {"X.", ".X"}.
bool at_levels(TextInput& input, const CellSplitter& splitter) {
    const std::string_view start = splitter.trim(input.peek_line_start(256));
    if (!(start.starts_with('{') || start.starts_with('[')) || splitter.declared(start.front())) return false;
    if (Cells cells; splitter.split_brackets(start, cells)) return false;
    const TextInput::Lookahead lookahead(input);
    Scanner scanner(input);
    const auto takes = [&](char32_t code) {
        do scanner.skip_spaces();
        while (!lookahead.far() && (scanner.take_if('\n') || scanner.skip_comment()));
        return scanner.take_if(code);
    };
    takes('[');
    if (!takes('{') || !takes('"')) return false;
    while (!scanner.at_line_end() && !lookahead.far() && !scanner.take_if('"')) {
        scanner.take_if('\\');
        scanner.take();
    }
    return takes(':');
}

const LevelFields* PackReader::next() {
    while (true) {
        if (state_ == State::after_value) {
            if (!finish_line()) return nullptr;
            state_ = State::before_value;
        } else if (state_ == State::before_value) {
            if (json_.peek() == '{') return read_object();
            json_.enter();
            state_ = State::in_array;
        } else if (json_.more()) {
            read_listed_level();
            return checked(listed_);
        } else {
            if (state_ == State::in_pack) finish_pack();
            state_ = State::after_value;
        }
    }
}

const LevelFields* PackReader::read_object() {
    outer_.begin(json_.position());
    listed_.begin({});
    json_.enter();
    const bool pack = outer_.naming_errors([this] {
        while (json_.more()) {
            const std::string name = json_.key();
            const bool may_hold_levels = names_.key_of(name).empty() && !outer_.find("grid") && json_.peek() == '[';
            if (!may_hold_levels) {
                read_member(outer_, name);
                continue;
            }
            if (outer_.strangers.size() < most_strangers) outer_.strangers.push_back({name, json_.position().line});
            if (opens_pack()) return true;
        }
        return false;
    });
    state_ = pack ? State::in_pack : State::after_value;
    if (pack) {
        for (const LevelFields::Member& member : outer_.members)
            note_rule_of_pack(member.key, member.value.position().line);
    }
    // Without a grid, the keys of an object in an array are the likelier ones to want a name.
    return checked(pack || (!outer_.find("grid") && !listed_.strangers.empty()) ? listed_ : outer_);
}

// Steps into an array if its first item is a level, and else over it.
bool PackReader::opens_pack() {
    json_.enter();
    for (bool first = true; json_.more(); first = false) {
        if (!first || json_.peek() != '{') {
            json_.skip();
            continue;
        }
        read_listed_level();
        if (listed_.find("grid")) return true;
    }
    return false;
}

void PackReader::finish_pack() {
    while (json_.more()) {
        const std::string name = json_.key();
        const std::string_view key = names_.key_of(name);
        const Position position = json_.position();
        if (key == "grid" || (key.empty() && json_.peek() == '[' && opens_pack())) {
            fail(position, "found more levels in " + quote(name) + ", expected an object with only one array of them");
        }
        if (!key.empty()) note_rule_of_pack(key, position.line);
        if (json_.peek() != ',' && json_.peek() != '}') json_.skip();
    }
}

void PackReader::note_rule_of_pack(std::string_view key, std::int64_t line) {
    if (key == "name") return;
    input_.note(line, "ignored the key " + quote(names_.name_of(key)) + " of the pack; it belongs in each level");
}

void PackReader::read_listed_level() {
    if (json_.peek() != '{') scanner_.fail_expecting("a level: an object with a grid");
    listed_.begin(json_.position());
    json_.enter();
    listed_.naming_errors([this] {
        while (json_.more()) read_member(listed_, json_.key());
    });
}

void PackReader::read_member(LevelFields& level, const std::string& name) {
    const std::string_view key = names_.key_of(name);
    if (key.empty()) {
        if (level.strangers.size() < most_strangers) level.strangers.push_back({name, json_.position().line});
        return json_.skip();
    }
    if (level.find(key)) fail(json_.position(), "found the key " + quote(name) + " again, expected it once");
    level.members.push_back({std::string(key), json_.read(level.tape)});
}

const LevelFields* PackReader::checked(const LevelFields& level) {
    if (!level.find("grid")) {
        level.naming_errors([&] {
            fail(level.position, "found an object with " + list_of_keys(level, names_) + ", expected a level with " +
                                     quote(names_.name_of("grid")) + "; --keys grid=KEY names the key of its rows");
        });
    }
    for (const LevelFields::Stranger& stranger : level.strangers) {
        if (const std::string doubt = names_.doubt(stranger.key, level); !doubt.empty())
            input_.note(stranger.line, doubt);
    }
    return &level;
}

// True if more JSON starts on this line.
bool PackReader::finish_line() {
    do scanner_.skip_spaces();
    while (scanner_.take_if(',') || scanner_.skip_comment());
    if (scanner_.peek() == '{' || scanner_.peek() == '[') return true;
    if (!scanner_.at_line_end()) scanner_.fail_expecting("the end of the line after the JSON");
    scanner_.take();
    return false;
}

}  // namespace fewest::formats
