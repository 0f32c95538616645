#include "lessons/video_footage.h"

#include "lessons/kit/sampling.h"
#include "render/live.h"

enum { FILM_WIDTH = 640, FILM_HEIGHT = 360, FILM_SECONDS = 8 };
static const Orbit FILM_RESTING = {25, 20, 6};
static const float BALL_RADIUS = 0.42f;

Footage footage_of(const Scene *scene) {
  if (param_is(scene, "footage", "own") && live_size().x > 0)
    return (Footage){.live = true, .size = live_size()};
  const int rate = param_integer(scene, "rate");
  // Times are kept to a thousandth, and one on a frame's boundary must not round into the last.
  const int frame = param_is(scene, "upload", "once") ? 0 : (int)((scene->time + 0.0005) * rate);
  const float turn =
      2 * GLM_PIf * (float)(frame % (FILM_SECONDS * rate)) / FILM_SECONDS / (float)rate;
  const float bounce = 0.7f * fabsf(sinf(4 * turn));
  return (Footage){.size = v2(FILM_WIDTH, FILM_HEIGHT),
                   .frame = frame,
                   .sway = {30 * sinf(turn), 6 * sinf(2 * turn), 1.2f * (1 - cosf(turn))},
                   .ball = v4(1.7f * cosf(turn), -1.7f * sinf(turn),
                              TABLE_HEIGHT + BALL_RADIUS + bounce, BALL_RADIUS)};
}

Camera footage_camera(const Footage *footage, Orbit resting, bool sways) {
  const Orbit sway = sways ? footage->sway : (Orbit){};
  const Orbit orbit = {resting.yaw + sway.yaw, resting.pitch + sway.pitch,
                       resting.distance + sway.distance};
  return camera_orbit(orbit, footage->size.x / footage->size.y);
}

void footage_shoot(const Footage *footage, Frame *frame) {
  if (!footage->live) {
    const Camera camera = footage_camera(footage, FILM_RESTING, true);
    // The ball is never in one place twice in a loop, so it names the frame at any rate.
    frame_pass(frame, (Pass){.name = "film",
                             .target = {.width = FILM_WIDTH, .height = FILM_HEIGHT, .mips = true},
                             .contents =
                                 frame_text(frame, "%.9g %.9g", footage->ball.x, footage->ball.y)});
    frame_draw(frame, (Draw){.shader = "video_film.frag",
                             .vertex = "sky.vert",
                             .mesh = "square",
                             .camera = &camera,
                             .uniforms = {uniform_vec4("u_ball", footage->ball),
                                          {"u_table", {TABLE_HEIGHT}}},
                             .depth = DEPTH_OFF,
                             .decoration = true});
  }
  frame_pass(frame, (Pass){});
}

Map footage_map(const Scene *scene, const Footage *footage) {
  Map map = {"video",
             {.pass = footage->live ? nullptr : "film", .live = footage->live},
             sampler_of(scene)};
  map.sampler.wrap_s = map.sampler.wrap_t = WRAP_CLAMP;
  return map;
}

void footage_explain(const Scene *scene, const Footage *footage, Report *report) {
  const double bytes = 4.0 * footage->size.x * footage->size.y;
  report_card(report, PLACE_SIDE, footage->live ? "Your video" : "The built-in film");
  report_command(report, "Open a video", "video-file");
  report_command(report, "Use the webcam", "webcam");
  if (footage->live) report_command(report, "Stop", "video-stop");
  report_value(report, "A frame", "%.0f × %.0f × 4 = %s", footage->size.x, footage->size.y,
               bytes_text(bytes).text);
  if (footage->live) {
    report_text(report, "It never leaves this machine.");
    return;
  }
  const int rate = param_is(scene, "upload", "once") ? 0 : param_integer(scene, "rate");
  report_value(report, "In the texture", "frame %d", footage->frame);
  report_value(report, "A second", "%d uploads = %s", rate, bytes_text(rate * bytes).text);
  if (param_is(scene, "footage", "own"))
    report_alert(report, "No video is open, so the built-in film stands in.");
  report_alert(report, "Simulated: a shader draws each frame, in place of an upload.");
}
