// Keeps in a checkpoint which tasks of a method are done.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "gf2/search.hpp"
#include "tasks/task_set.hpp"

namespace fewest::gf2 {

/// Whether a method may use symmetries: not if its page was begun without them.
inline bool may_fold(const Search& search, std::string_view name) {
    const tasks::Journal journal = search.journal() / name;
    if (journal.saves() && journal.empty()) (journal / "folds").write("yes");
    return !journal.saves() || !(journal / "folds").empty();
}

/// Runs tasks that together offer every word below the target, and so prove it. `done` starts as the page left it, if
/// that has the same `plan`: a fingerprint of what the tasks' numbers mean.
inline Ending run_recorded(Search& search, std::string_view name, const std::function<std::uint64_t()>& plan,
                           tasks::TaskSet& done, const std::function<Ending()>& run) {
    const tasks::Journal journal = search.journal() / name;
    const std::uint64_t fingerprint = journal.saves() ? plan() : 0;
    const std::string saved = journal.read();
    if (tasks::Unpacker page(saved); !saved.empty() && page.number() == fingerprint) {
        done.read(page);
        if (!search.may_resume_from(page.number<std::int64_t>())) done.clear();
    }
    const tasks::OpenPage open(journal, [&] {
        tasks::Packer page;
        done.write(page.number(fingerprint));
        return page.number(search.target()).take();
    });
    if (run() == Ending::finished) search.prove_all();
    open.close(search.settled());
    return search.ending();
}

}  // namespace fewest::gf2
