#include "json_answer.hpp"

#include "io/text.hpp"

namespace fewest::cli {

JsonAnswers::JsonAnswers(const std::string& path)
    : file_member_(path == "-" ? "" : fmt::format(R"("file":{},)", json_string(path))) {}

void JsonAnswers::write(Output& output, std::int64_t number, const Result& result) const {
    const bool unsolvable = result.status == Status::unsolvable;
    const Grid& marks = unsolvable ? result.witness : result.solution;
    output.print(R"({{"board":{},{}"rows":{},"columns":{},)", number, file_member_, marks.rows(), marks.columns());
    if (unsolvable) {
        output.write(R"("status":"unsolvable","count":null,"lower_bound":null,"solution":null,"witness":[")");
    } else {
        output.print(R"("status":"{}","count":{},"lower_bound":{},"solution":[")",
                     result.status == Status::optimal ? "optimal" : "stopped", result.count, result.lower_bound);
    }
    for (int row = 0; row < marks.rows(); ++row) {
        if (row > 0) output.write(R"(",")");
        output.write_row(marks, row);
    }
    output.write("\"]}\n");
}

}  // namespace fewest::cli
