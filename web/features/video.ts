// Gives the core a video file or the webcam, which run only while the state asks for them.
import { element } from "../dom";
import type { Lab } from "../lab";

const VIDEO_NAME = /\.(mp4|m4v|mov|webm|ogv|mkv|avi|mpe?g|wmv)$/i;
const REFUSALS: Record<string, string> = {
  NotAllowedError: "the browser was not allowed to use it",
  NotFoundError: "there is none",
  NotReadableError: "another program may be using it",
};

function release(video: HTMLVideoElement): void {
  for (const track of (video.srcObject as MediaStream | null)?.getTracks() ?? []) track.stop();
  URL.revokeObjectURL(video.src);
  video.srcObject = null;
  video.removeAttribute("src");
  video.load();
}

// Resolves once it is playing a picture.
async function started(source: Partial<HTMLVideoElement>): Promise<HTMLVideoElement> {
  const video = element("video", { muted: true, loop: true, playsInline: true, ...source });
  try {
    await video.play();
    if (!video.videoWidth) throw new Error("it has no picture");
    return video;
  } catch (error) {
    release(video);
    throw error;
  }
}

class Player {
  private video?: HTMLVideoElement;
  // Counts requests, so that an answer which comes too late is dropped.
  private ticket = 0;
  private shownTime = 0;

  constructor(private readonly lab: Lab) {}

  async openWebcam(): Promise<void> {
    const ticket = ++this.ticket;
    this.lab.play(true);
    try {
      if (!isSecureContext) throw new Error("browsers offer it only over HTTPS or from a file");
      const srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
      const video = await started({ srcObject });
      srcObject.getTracks()[0]?.addEventListener("ended", () => this.lose(video, "The webcam"));
      this.adopt(video, ticket);
    } catch (error) {
      const { name, message } = error as Error;
      if (ticket === this.ticket)
        this.lab.emit("message", `The webcam did not start: ${REFUSALS[name] ?? message}.`);
    }
  }

  async openFile(name: string, file: Blob): Promise<void> {
    const video = await started({ src: URL.createObjectURL(file) }).catch(() => {
      throw new Error(`${name}: this browser cannot play it as a video. Try MP4 (H.264) or WebM.`);
    });
    video.onerror = () => this.lose(video, name);
    if (this.lab.lesson?.id !== "video") await this.lab.open("video");
    this.adopt(video, ++this.ticket);
  }

  leave(): void {
    this.ticket++;
    this.stop();
  }

  // The video obeys Play and Pause, and a paused file shows the frame at `time`.
  followState(): void {
    const { lab, video } = this;
    if (!video) return;
    const time = lab.core.call("number", "time");
    if (!/[&.]footage=own/.test(lab.state())) this.stop();
    else if (lab.playing) {
      // A pause that comes first rejects this, and is obeyed.
      if (video.paused) video.play().catch(() => {});
    } else if (!video.paused) video.pause();
    else if (time !== this.shownTime && !video.srcObject) video.currentTime = time % video.duration;
    this.shownTime = time;
  }

  private adopt(video: HTMLVideoElement, ticket: number): void {
    const { lab } = this;
    if (ticket !== this.ticket) {
      release(video);
      return;
    }
    this.stop();
    this.video = video;
    const show = (): void => {
      if (video !== this.video) return;
      lab.core.module.video = video;
      lab.core.call("video", video.videoWidth, video.videoHeight);
      lab.redraw();
      video.requestVideoFrameCallback(show);
    };
    show();
    lab.patch("footage=own&-time");
    lab.play(true);
  }

  private lose(video: HTMLVideoElement, name: string): void {
    if (video !== this.video) return;
    this.stop();
    this.lab.emit("message", `${name} stopped giving pictures.`);
  }

  private stop(): void {
    if (!this.video) return;
    release(this.video);
    this.video = undefined;
    this.lab.core.call("video", 0, 0);
    this.lab.redraw();
  }
}

export function install(lab: Lab): void {
  const player = new Player(lab);
  const picker = element("input", { type: "file", accept: "video/*" });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) lab.attempt(player.openFile(file.name, file));
    picker.value = "";
  };
  lab.on("command", (name) => {
    // Not tracked: the browser's question may stay unanswered.
    if (name === "webcam") player.openWebcam();
    if (name === "video-file") picker.click();
    if (name === "video-stop") lab.patch("-footage&-b.footage");
  });
  lab.on("files", (files) => {
    const videos = [...files].filter(([name]) => VIDEO_NAME.test(name));
    for (const [name] of videos) files.delete(name);
    // A clip that came in a folder of pictures must not take the lesson away from them.
    if (videos[0] && (!files.size || lab.lesson?.id === "video"))
      lab.attempt(player.openFile(...videos[0]));
  });
  lab.on("lesson", () => player.leave());
  lab.on("change", () => player.followState());
}
