// The peer: the filtering lesson's opening scene on three.js, with the same meshes and texels.
import * as THREE from "three";

const canvas = document.querySelector("canvas");
const renderer = new THREE.WebGLRenderer({ canvas, antialias: false, preserveDrawingBuffer: true });
renderer.setClearColor(0x232a33);

const board = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
const pen = board.getContext("2d", { willReadFrequently: true });
for (let square = 0; square < 64; square++) {
  const [file, rank] = [square % 8, square >> 3];
  pen.fillStyle = (file + rank) % 2 ? "#fff" : "#000";
  pen.fillRect(64 * file, 64 * (7 - rank), 64, 64);
}
const map = Object.assign(new THREE.CanvasTexture(board), {
  colorSpace: THREE.SRGBColorSpace,
  wrapS: THREE.RepeatWrapping,
  wrapT: THREE.RepeatWrapping,
});

const ground = new THREE.RingGeometry(0, 20, 16, 20);
const { position, uv } = ground.attributes;
for (let i = 0; i < position.count; i++) {
  const ring = Math.round(Math.hypot(position.getX(i), position.getY(i)));
  const scale = ring && 2 ** (ring - 5) / ring;
  position.setXY(i, position.getX(i) * scale, position.getY(i) * scale);
  uv.setXY(i, (position.getX(i) + 1) / 2, (position.getY(i) + 1) / 2);
}
const scene = new THREE.Scene().add(new THREE.Mesh(ground, new THREE.MeshBasicMaterial({ map })));
const camera = new THREE.PerspectiveCamera(40, canvas.width / canvas.height, 0.022, 1e5);
camera.up.set(0, 0, 1);

let yaw = 20;
let due = false;
function draw() {
  due = false;
  const [around, up] = [yaw, 15].map(THREE.MathUtils.degToRad);
  camera.position
    .set(Math.sin(around) * Math.cos(up), -Math.cos(around) * Math.cos(up), Math.sin(up))
    .multiplyScalar(1.1);
  camera.lookAt(0, 0, 0);
  renderer.render(scene, camera);
}
canvas.onpointermove = (event) => {
  yaw -= 0.25 * event.movementX;
  if (!due) requestAnimationFrame(draw);
  due = true;
};
draw();
