# Finds the attacks once, on the full board, as if a removal opened no line.
/if (attacks(pieces\[one\], pieces\[other\]))/i\
            const Piece& from = pieces[one];\
            const Piece& to = pieces[other];\
            const auto blocks = [&](const Piece& piece) {\
                const int down = piece.row - from.row, across = piece.column - from.column;\
                const int further_down = to.row - piece.row, further_across = to.column - piece.column;\
                return down * further_across == across * further_down &&\
                       down * further_down + across * further_across > 0;\
            };\
            if (std::any_of(pieces.begin(), pieces.end(), blocks)) continue;
