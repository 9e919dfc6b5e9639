#include "Solution.h"
