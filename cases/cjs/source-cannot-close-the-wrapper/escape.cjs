});
(function () {
