// The one place that knows every kind of task. It stands above the methods, which stand above src/tasks.
#include <stdexcept>

#include <fewest/tasks.hpp>

#include "gf2/pairs/records.hpp"
#include "gf2/scan.hpp"
#include "graph/pricing/remote_branching.hpp"
#include "tasks/batch.hpp"

namespace fewest {

Worker::Worker(std::string_view tables) {
    tasks::Unpacker unpacker(tables);
    if (unpacker.number<unsigned>() != tasks::tables_version) {
        throw std::invalid_argument("found the tables of another release, expected the same fewest on every machine");
    }
    const auto kind = unpacker.number<tasks::Kind>();
    if (kind == tasks::Kind::scan) kind_ = gf2::scan_worker(unpacker);
    if (kind == tasks::Kind::crossing) kind_ = gf2::crossing_worker(unpacker);
    if (kind == tasks::Kind::branching) kind_ = graph::branching_worker(unpacker);
    tasks::Unpacker::require(kind_ != nullptr);
}

std::string Worker::run(std::string_view task) const {
    tasks::Unpacker plan(task);
    const tasks::Range parcel{plan.number(), plan.number()};
    tasks::Unpacker::require(kind_ != nullptr && parcel.first <= parcel.end);
    tasks::Packer answer;
    kind_->run(parcel, plan, answer.number(parcel.first).number(parcel.end));
    return answer.take();
}

}  // namespace fewest
