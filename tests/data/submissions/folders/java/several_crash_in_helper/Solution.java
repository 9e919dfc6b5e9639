class Solution { an older attempt
