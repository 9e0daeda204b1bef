// The whole of the fewest library.
#pragma once

#include <fewest/check.hpp>
#include <fewest/draw.hpp>
#include <fewest/graph.hpp>
#include <fewest/grid.hpp>
#include <fewest/input.hpp>
#include <fewest/optima.hpp>
#include <fewest/proof.hpp>
#include <fewest/removals.hpp>
#include <fewest/request.hpp>
#include <fewest/result.hpp>
#include <fewest/taps.hpp>
#include <fewest/tasks.hpp>
#include <fewest/whole_file.hpp>
