// @name Close
// @menu Morphology
// @help Fills dark details smaller than the square.

// @step dilate -p radius=$radius
// @step erode -p radius=$radius
